# Builds the example through pkg-config. The rpath finds a library outside the system's folders.
CPPFLAGS += $(shell pkg-config --cflags demine)
LDFLAGS += -Wl,-rpath,$(shell pkg-config --variable=libdir demine)
LDLIBS += $(shell pkg-config --libs demine)

first_click: first_click.c
