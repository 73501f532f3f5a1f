#include "server/store/notice.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ESCAPE_LENGTH = 3 };

static size_t most_space_for(const char *word)
{
    return word ? ESCAPE_LENGTH * strlen(word) + 1 : 0;
}

static void add_word(notice_draft *notice, const char *word)
{
    char *end = notice->text + notice->size;
    for (const uint8_t *c = (const uint8_t *)word; *c; c++) {
        if (*c > ' ' && *c <= '~' && *c != '%') {
            *end++ = (char)*c;
        } else {
            end += snprintf(end, ESCAPE_LENGTH + 1, "%%%02x", *c);
        }
    }
    *end++ = ' ';
    notice->size = (size_t)(end - notice->text);
}

void notice_add(notice_draft *notice, database *db, const char *room, const char *text)
{
    const size_t needed = most_space_for(room) + most_space_for(text);
    if (notice->size + needed > sizeof notice->text) notice_send(notice, db);
    if (notice->size == 0) add_word(notice, notice->node);
    add_word(notice, room);
    if (text) add_word(notice, text);
}

void notice_send(notice_draft *notice, database *db)
{
    if (notice->size == 0) return;
    DB_WRITE(db, SQL_SIGNAL, db_text(notice->channel), db_bytes(notice->text, notice->size));
    notice->size = 0;
}

static char next_byte(char **text)
{
    const char *at = *text;
    if (at[0] != '%' || !isxdigit((uint8_t)at[1]) || !isxdigit((uint8_t)at[2])) return *(*text)++;
    *text += ESCAPE_LENGTH;
    return (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
}

const char *notice_next_word(char **payload)
{
    char *word = *payload;
    char *space = strchr(word, ' ');
    if (!space) return NULL;
    char *end = word;
    while (*payload < space) *end++ = next_byte(payload);
    *end = '\0';
    *payload = space + 1;
    return word;
}
