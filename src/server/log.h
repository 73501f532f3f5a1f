/* One line on standard error for each thing that an operator would want to know. */
#ifndef DEMINE_SERVER_LOG_H
#define DEMINE_SERVER_LOG_H

#include "base/error.h"

/* Any thread may log. Control characters are replaced, so a line stays one line. */
void log_info(const char *format, ...) DM_PRINTF(1);
void log_error(const char *format, ...) DM_PRINTF(1);

#endif
