#include "server/rooms/secrets.h"

#include "server/log.h"

#include <openssl/rand.h>
#include <openssl/sha.h>
#include <stdlib.h>
#include <string.h>

enum { ID_LENGTH = 12 };

/* 32 symbols, none of which reads like another. */
static const char ALPHABET[] = "abcdefghijkmnpqrstuvwxyz23456789";

static void fill(void *bytes, size_t size)
{
    if (RAND_bytes(bytes, (int)size) == 1) return;
    log_error("the system's random source has failed");
    abort();
}

static void random_text(char *text, size_t length)
{
    fill(text, length);
    for (size_t i = 0; i < length; i++) text[i] = ALPHABET[(uint8_t)text[i] % 32];
    text[length] = '\0';
}

uint64_t secret_number(void)
{
    uint64_t number;
    fill(&number, sizeof number);
    return number;
}

void secret_id(char id[DM_ID_SIZE])
{
    random_text(id, ID_LENGTH);
}

bool secret_is_id(const char *text)
{
    return strspn(text, ALPHABET) == ID_LENGTH && !text[ID_LENGTH];
}

void secret_token(char token[SECRET_TOKEN_SIZE])
{
    random_text(token, SECRET_TOKEN_SIZE - 1);
}

void secret_hash(const char *token, uint8_t hash[STORE_HASH_SIZE])
{
    SHA256((const uint8_t *)token, strlen(token), hash);
}
