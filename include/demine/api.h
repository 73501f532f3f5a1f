/* Linkage of the public functions. */
#ifndef DEMINE_API_H
#define DEMINE_API_H

#ifdef __cplusplus
#define DEMINE_LINKAGE extern "C"
#else
#define DEMINE_LINKAGE
#endif

#ifdef __GNUC__
#define DEMINE_API DEMINE_LINKAGE __attribute__((visibility("default")))
#else
#define DEMINE_API DEMINE_LINKAGE
#endif

#endif
