/* The player's language, and text put together in it. */
#ifndef DEMINE_TERMINAL_WORDS_H
#define DEMINE_TERMINAL_WORDS_H

#include "base/error.h"

#include <demine/proof.h>

typedef enum term_word {
#define WORD(name, english, simplified, traditional) SAY_##name,
#include "terminal/words.def"
#undef WORD
} term_word;

/* Takes the character set and the language from the environment. Call it before anything else. */
void term_adopt_locale(void);

/* Otherwise the game keeps to ASCII, and so to English. */
bool term_is_utf8(void);

/* As demine_proof_format() takes it. */
const char *term_language(void);

const char *term_say(term_word word);

/* Empty when all zero. What does not fit is left out. */
typedef struct term_text {
    size_t length;
    char bytes[2 * DEMINE_PROOF_TEXT_SIZE];
} term_text;

void term_text_clear(term_text *text);
void term_text_add(term_text *text, const char *format, ...) DM_PRINTF(2);

/* These set the word, which is a format, apart from any text before it. */
void term_text_sentence(term_text *text, int word, ...);
void term_text_line(term_text *text, int word, ...);

/* Starts a new line, unless the text is at the start of one. */
void term_text_break(term_text *text);

void term_text_drop_first_line(term_text *text);

#endif
