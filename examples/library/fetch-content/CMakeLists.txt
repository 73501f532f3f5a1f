cmake_minimum_required(VERSION 3.25)
project(first_click C)

include(FetchContent)
# In your own project, give GIT_REPOSITORY and GIT_TAG, or a URL, in place of SOURCE_DIR.
FetchContent_Declare(demine SOURCE_DIR ${CMAKE_CURRENT_LIST_DIR}/../../..)
FetchContent_MakeAvailable(demine)

add_executable(first_click ../first_click.c)
target_link_libraries(first_click PRIVATE demine::demine)
