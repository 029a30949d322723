/* Any bytes as a link. They are also read with the right sum, which any stranger can work out. */
#include "program.h"
#include "shell/director/director.h"
#include "shell/run/challenge.h"

#include <stdlib.h>

enum { MOST_TICKS = 700, SUM_DIGITS = 8 };

static void open_link(ph_director *director, const char *found)
{
    ph_link link;
    ph_link_status status = ph_link_parse(&link, playhouse_program.games, found);
    bool is_short = link.replay.journal.ticks <= MOST_TICKS;
    if (status == PH_LINK_VALID && (!link.replay.journal.game || strpbrk(link.name, "\r\n\t\x1B")))
        abort();
    ph_journal_free(&link.replay.journal);
    if (status != PH_LINK_VALID || !is_short)
        return;
    ph_challenge challenge;
    ph_challenge_open(&challenge, &director->host, playhouse_program.games, found);
    ph_challenge_free(&challenge);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static ph_director *director;
    if (!director)
        director =
            ph_director_create(&(ph_director_desc){playhouse_program.games, .stepped = true});
    ph_buffer text = {0};
    ph_buffer_add(&text, (const char *)bytes, size);
    ph_ends_in_cut_link(text.chars);
    const char *found = ph_find_link(text.chars);
    if (found) {
        open_link(director, found);
        int length = (int)ph_link_length(found);
        const char *dot = memchr(found, '.', (size_t)length);
        ph_buffer forged = {0};
        if (dot) {
            uint64_t sum = ph_hash(PH_HASH_START, dot + 1, (size_t)(found + length - dot - 1));
            ph_buffer_print(&forged, "%.*s%0*x", length, found, SUM_DIGITS, (unsigned)sum);
            open_link(director, forged.chars);
        }
        ph_buffer_free(&forged);
    }
    ph_buffer_free(&text);
    return 0;
}
