#include "cli/names.h"
#include "cli/output.h"
#include "system/load.h"
#include "system/save.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Files are compared, not their names, so no link or spelling of a path slips through. */
static const char *objection_to(const char *in, const char *out)
{
    struct stat source, target;
    if (stat(out, &target) != 0) return NULL;
    const int found = strcmp(in, "-") == 0 ? fstat(STDIN_FILENO, &source) : stat(in, &source);
    if (found == 0 && source.st_dev == target.st_dev && source.st_ino == target.st_ino) {
        return "this is the input file; choose another name";
    }
    return sys_objection_to_replacing(out);
}

static cli_exit save(const char *out, demine_buffer content)
{
    const int cause = sys_save(out, content.bytes, content.size);
    return cause ? cli_fail("%s: %s", out, strerror(cause)) : CLI_DONE;
}

static demine_status encode(const demine_file *file, demine_format format, demine_buffer *content,
                            demine_error *error)
{
    if (!file->record) {
        return dm_fail(error, DEMINE_NO_LAYOUT, "the position does not show where every mine is");
    }
    const demine_origin origin = demine_record_origin(file->record);
    char *player = cli_decode_name(origin.player, origin.is_utf8);
    if (!player) return dm_fail_plainly(error, DEMINE_NO_MEMORY);
    const demine_status status = demine_file_write(file->record, format, player, content, error);
    free(player);
    return status;
}

static cli_exit run(const cli_arguments *arguments)
{
    if (arguments->operand_count != 2)
        return cli_misuse("convert", "expected two files, IN and OUT");
    const char *in = arguments->operands[0], *out = arguments->operands[1];
    const char *objection = objection_to(in, out);
    if (objection) return cli_fail("%s: %s", out, objection);

    demine_file file;
    demine_buffer content = {0};
    demine_error error;
    demine_status status = sys_load(in, &file, &error);
    if (status == DEMINE_OK) status = encode(&file, demine_format_of_name(out), &content, &error);
    if (status == DEMINE_OK && file.is_cut_short) {
        cli_warn("%s: the file is cut short, so this is the game so far", cli_path_name(in));
    }
    demine_file_release(&file);

    const char *culprit = status == DEMINE_CANNOT_WRITE_FORMAT ? out : cli_path_name(in);
    const cli_exit result =
        status == DEMINE_OK ? save(out, content) : cli_fail("%s: %s", culprit, error.message);
    demine_buffer_release(&content);
    return result;
}

static const cli_flag FLAGS[] = {{0}};

const cli_command CLI_CONVERT = {
    .name = "convert",
    .summary = "write a replay or a board in another format",
    .operands = "IN OUT",
    .details =
        "Reads any file that 'demine inspect' does, or standard input if IN is -. The "
        "extension of OUT chooses the format: .demine, .evf, .rawvf or .mbf. OUT is replaced "
        "whole or not at all, and may not be IN.",
    .flags = FLAGS,
    .run = run,
};
