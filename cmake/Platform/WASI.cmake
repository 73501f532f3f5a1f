# CMake before 3.31 has no description of this platform, and none is needed.
