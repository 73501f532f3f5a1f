/* Reading replays for their figures alone, in bulk. */
#ifndef DEMINE_RECORD_FORMATS_SKIM_H
#define DEMINE_RECORD_FORMATS_SKIM_H

#include <demine/file.h>

/* As demine_file_read(), but quicker: another program's replay gives its actions without its
 * pointer. `pointer_path` then stands in for the `path` of demine_record_metrics(). */
demine_status dm_file_skim(const uint8_t *bytes, size_t size, const char *name, demine_file *file,
                           double *pointer_path, demine_error *error);

#endif
