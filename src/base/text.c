#include "base/text.h"

bool dm_scan_number(const char **text, uint64_t *number)
{
    const char *start = *text;
    for (*number = 0; **text >= '0' && **text <= '9'; ++*text) {
        const uint64_t digit = (uint64_t)(**text - '0');
        *number = *number > (UINT64_MAX - digit) / 10 ? UINT64_MAX : *number * 10 + digit;
    }
    return *text != start;
}

bool dm_parse_number(const char *text, uint64_t most, uint64_t *number)
{
    return dm_scan_number(&text, number) && *text == '\0' && *number <= most;
}
