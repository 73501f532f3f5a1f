/* Telling the formats apart, and reading .mine. Neither a name nor skimming changes the game. */
#include "record/formats/skim.h"
#include "replay.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    demine_file file, named;
    demine_error error;
    const demine_status status = demine_file_read(data, size, NULL, &file, &error);
    dm_file_skim(data, size, "game.mvf", &named, &(double){0}, NULL);
    REQUIRE(named.format == file.format);
    if (file.record) {
        demine_metrics metrics;
        REQUIRE(demine_record_metrics(file.record, &metrics, NULL) == DEMINE_OK);
        require_same_result(named.record, &metrics);
    }
    if (status != DEMINE_OK) require_explained(status, &error);
    if (status == DEMINE_OK) REQUIRE(file.record || file.position);
    if (file.record) require_sound(file.record, file.format != DEMINE_FORMAT_DEMINE);
    demine_file_release(&file);
    demine_file_release(&named);
    return 0;
}
