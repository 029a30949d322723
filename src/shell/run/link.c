/* Writes and reads links. Each `code_` function does both; see coder.h. */
#include "shell/run/link.h"

#include "shell/run/coder.h"
#include "shell/run/modes.h"
#include "shell/run/pointer.h"

#include <inttypes.h>
#include <stdlib.h>

static const char *const prefixes[] = {"#run=", "#watch=", "#mode="};

enum {
    SUM_DIGITS = 8,
    MOST_RULES_BYTES = 200000,
    MOST_DECIMALS = 4,
    /* Clicks are only for show, so they give way to keep a link short enough for any chat. These
     * leave room for the site's address within 1,000 and 4,000 characters. */
    PUZZLE_LENGTH = 880,
    GAME_LENGTH = 3880
};

/* The contexts of the numbers. Their values are part of the format. */
enum { HEADER, KIND, WAIT, CLICKED, SAMPLE_WAIT, AIM, PLACE = AIM + 9 };

typedef struct codec {
    ph_coder coder;
    const ph_link *from; /* when reading, an empty one */
    ph_link *to;         /* what has been coded so far */
    const ph_game *const *games;
    ph_buffer text;
    int click_step; /* places of clicks are rounded to this; 0 leaves them out */
    ph_link_status status;
} codec;

static bool is_going(const codec *c) { return !c->status && !ph_coder_failed(&c->coder); }

static bool require(codec *c, bool condition, ph_link_status otherwise)
{
    if (is_going(c) && !condition)
        c->status = otherwise;
    return is_going(c);
}

/* ---- Values ---- */

static int code_up_to(codec *c, uint32_t field, uint32_t hint, int value, int most)
{
    uint32_t number = ph_code_number(&c->coder, field, hint, (uint32_t)value);
    return require(c, number <= (uint32_t)most, PH_LINK_TOO_LARGE) ? (int)number : 0;
}

/* The difference wraps around, so no value can overflow. */
static int code_change(codec *c, uint32_t field, int before, int value)
{
    int change = ph_code_signed(&c->coder, field, 0, (int)((uint32_t)value - (uint32_t)before));
    return (int)((uint32_t)before + (uint32_t)change);
}

static uint64_t code_wide(codec *c, uint64_t value)
{
    uint64_t high = ph_code_number(&c->coder, HEADER, 0, (uint32_t)(value >> 32));
    return high << 32 | ph_code_number(&c->coder, HEADER, 0, (uint32_t)value);
}

/* Valid until the next text is coded. */
static const char *code_text(codec *c, const char *text, int size)
{
    ph_code_text(&c->coder, text, size - 1, &c->text);
    return c->text.chars;
}

static uint32_t hash_of(const char *text, size_t length)
{
    return (uint32_t)ph_hash(PH_HASH_START, text, length);
}

/* Most values have few decimals, and go as whole numbers. Others go as their bits. */
static float code_float(codec *c, uint32_t field, float value)
{
    static const double scales[] = {1, 10, 100, 1000, 10000};
    int decimals = 0;
    int32_t whole = 0;
    for (; decimals <= MOST_DECIMALS; decimals++) {
        whole = fabsf(value) < 1e5F ? (int32_t)round(value * scales[decimals]) : 0;
        if ((float)(whole / scales[decimals]) == value)
            break;
    }
    if (decimals > MOST_DECIMALS)
        memcpy(&whole, &value, sizeof whole);
    decimals = code_up_to(c, field, 0, decimals, MOST_DECIMALS + 1);
    whole = ph_code_signed(&c->coder, ~field, (uint32_t)decimals, whole);
    if (decimals <= MOST_DECIMALS)
        return (float)(whole / scales[decimals]);
    memcpy(&value, &whole, sizeof value);
    return require(c, isfinite(value), PH_LINK_DAMAGED) ? value + 0.0F : 0;
}

/* ---- Rules ---- */

/* A built-in mode goes by its name and its hash, unless the rules themselves are being sent. */
static ph_rules *code_rules(codec *c, const ph_rules *given)
{
    const ph_game *game = c->to->replay.journal.game;
    bool by_name = given && c->from->kind != PH_LINK_MODE && ph_is_built_in(game, given);
    ph_rules *rules = NULL;
    if (code_up_to(c, HEADER, 0, by_name, 1)) {
        rules = ph_mode_rules(game, code_text(c, given ? given->name : "", PH_NAME_SIZE), NULL);
        uint32_t hash = ph_code_number(&c->coder, HEADER, 0, (uint32_t)ph_rules_hash(given));
        c->to->mode_changed |= hash != (uint32_t)ph_rules_hash(rules);
        require(c, rules, PH_LINK_UNKNOWN);
        return rules;
    }
    ph_buffer printed = {0};
    if (given)
        ph_rules_print(given, false, &printed);
    const char *text = code_text(c, printed.chars, MOST_RULES_BYTES);
    if (require(c, game->schema, PH_LINK_UNKNOWN))
        rules = ph_rules_parse((const ph_schema *[]){game->schema, NULL}, "link", text,
                               strlen(text), &printed);
    ph_buffer_free(&printed);
    require(c, rules, PH_LINK_UNKNOWN);
    return rules;
}

static void code_game(codec *c)
{
    const ph_journal *from = &c->from->replay.journal;
    ph_journal *to = &c->to->replay.journal;
    to->game = ph_find_game(c->games, code_text(c, from->game ? from->game->id : "", PH_NAME_SIZE));
    if (!require(c, to->game, PH_LINK_UNKNOWN))
        return;
    int count = code_up_to(c, HEADER, 0, from->revision_count, PH_REPLAY_MAX_REVISIONS);
    require(c, count > 0 || !(to->game->modes || c->to->kind == PH_LINK_MODE), PH_LINK_DAMAGED);
    for (int i = 0; i < count && is_going(c); i++) {
        ph_revision given = from->game ? from->revisions[i] : (ph_revision){0};
        int call = code_up_to(c, HEADER, 0, given.call, i ? PH_LINK_MAX_TICKS : 0);
        require(c, i == 0 || call > to->revisions[i - 1].call, PH_LINK_DAMAGED);
        ph_rules *rules = code_rules(c, given.rules);
        if (rules)
            ph_journal_revise(to, call, rules);
    }
}

/* ---- Inputs ---- */

/* A link has no checks, but a click counts them to name its frame. So they are put back. */
static void add_checks(ph_journal *journal, int *next, int tick)
{
    for (; *next <= tick; *next += PH_CHECK_TICKS)
        ph_journal_add(journal, (ph_entry){PH_ENTRY_CHECK, *next}, NULL);
}

static void code_ray(codec *c, ph_entry *entry, ph_aim *last)
{
    for (int i = 0; i < 3; i++) {
        last->origin[i] = code_change(c, AIM + (uint32_t)i, last->origin[i], entry->aim.origin[i]);
        last->direction[i] =
            code_change(c, AIM + 3 + (uint32_t)i, last->direction[i], entry->aim.direction[i]);
    }
    entry->aim = *last;
    int count = c->to->replay.journal.count;
    ph_moment *seen = &entry->seen;
    seen->tick = entry->tick - code_up_to(c, AIM + 6, 0, entry->tick - seen->tick, entry->tick);
    seen->entries = count - code_up_to(c, AIM + 7, 0, count - seen->entries, count);
    seen->blend = code_up_to(c, AIM + 8, 0, seen->blend, PH_BLEND_STEPS);
}

/* Where the player clicked in the tick of an input, if they did. */
static void code_click(codec *c, int tick, uint32_t hint)
{
    enum { FARTHEST = 1 << 24 };
    ph_sample click = ph_journal_sample(&c->from->replay.journal, PH_CLICK_TRACK, tick);
    bool clicked = click.tick == tick && (click.values[0] || click.values[1] || click.values[2]);
    if (!c->click_step || !code_up_to(c, CLICKED, hint, clicked, 1))
        return;
    click.tick = tick;
    for (int i = 0; i < PH_TRACK_VALUES; i++) {
        int steps = (int)round((double)click.values[i] / c->click_step);
        steps = ph_code_signed(&c->coder, PLACE + (uint32_t)i, hint, steps);
        click.values[i] = (int)ph_clamp((float)steps * (float)c->click_step, -FARTHEST, FARTHEST);
    }
    ph_track_add(ph_journal_track(&c->to->replay.journal, PH_CLICK_TRACK), click);
}

/* A check stands for the end of the list. */
static void code_entries(codec *c)
{
    const ph_journal *from = &c->from->replay.journal;
    ph_journal *to = &c->to->replay.journal;
    ph_aim aim = {0};
    uint32_t last = 0; /* what the input before this one was */
    int next_check = 0;
    for (int i = 0, tick = 0; is_going(c); i++) {
        while (i < from->count && from->entries[i].kind == PH_ENTRY_CHECK)
            i++;
        ph_entry entry = i < from->count ? from->entries[i] : (ph_entry){0};
        const char *name = ph_entry_name(from, &entry);
        entry.kind = (ph_entry_kind)code_up_to(c, KIND, 0, (int)entry.kind, PH_ENTRY_MOVE);
        if (entry.kind == PH_ENTRY_CHECK)
            break;
        entry.tick = tick += code_up_to(c, WAIT, last, entry.tick - tick, to->ticks - tick);
        add_checks(to, &next_check, tick);
        name = ph_kind_has_name(entry.kind) ? code_text(c, name, PH_NAME_SIZE) : NULL;
        require(c, !name || (*name && !strpbrk(name, "\r\n")), PH_LINK_DAMAGED);
        last = name ? hash_of(name, strlen(name)) : entry.kind;
        if (entry.kind == PH_ENTRY_CLICK)
            code_ray(c, &entry, &aim);
        for (uint32_t v = 0; entry.kind == PH_ENTRY_MOVE && v < PH_MOVE_VALUES; v++)
            entry.values[v] = code_float(c, last + v, entry.values[v]);
        ph_journal_add(to, entry, name);
        code_click(c, tick, last);
    }
    add_checks(to, &next_check, to->ticks);
}

static void code_track(codec *c, const ph_track *from, uint32_t field)
{
    ph_journal *journal = &c->to->replay.journal;
    ph_track *to = ph_journal_track(journal, code_text(c, from->name, PH_TRACK_NAME_SIZE));
    require(c, !ph_is_pointer_track(to), PH_LINK_DAMAGED);
    int count = code_up_to(c, HEADER, 0, from->count, journal->ticks + 1);
    ph_sample last = {0};
    for (int i = 0; i < count && is_going(c); i++) {
        ph_sample given = i < from->count ? from->samples[i] : (ph_sample){0};
        last.tick +=
            code_up_to(c, SAMPLE_WAIT, field, given.tick - last.tick, journal->ticks - last.tick);
        for (uint32_t v = 0; v < PH_TRACK_VALUES; v++) {
            last.values[v] = code_change(c, field + v, last.values[v], given.values[v]);
            require(c, llabs(last.values[v]) <= PH_REPLAY_MAX_VALUE, PH_LINK_DAMAGED);
        }
        ph_track_add(to, last);
    }
}

/* Only the tracks that the game reads. */
static void code_tracks(codec *c)
{
    const ph_journal *from = &c->from->replay.journal;
    for (int i = 0, count = 0; require(c, count < PH_REPLAY_MAX_TRACKS, PH_LINK_TOO_LARGE);
         i++, count++) {
        while (i < from->track_count && ph_is_pointer_track(&from->tracks[i]))
            i++;
        if (!code_up_to(c, HEADER, 0, i < from->track_count, 1))
            break;
        code_track(c, i < from->track_count ? &from->tracks[i] : &(ph_track){0},
                   PLACE + PH_TRACK_VALUES * (uint32_t)(count + 1));
    }
}

/* ---- The whole link ---- */

static ph_link_status code_link(codec *c)
{
    const ph_replay *from = &c->from->replay;
    ph_replay *to = &c->to->replay;
    code_game(c);
    if (is_going(c) && c->to->kind != PH_LINK_MODE) {
        ph_clean_name(c->to->name, PH_LINK_NAME_SIZE,
                      code_text(c, c->from->name, PH_LINK_NAME_SIZE));
        to->journal.seed = code_wide(c, from->journal.seed);
        to->journal.format1_timing = code_up_to(c, HEADER, 0, from->journal.format1_timing, 1);
        to->journal.ticks = code_up_to(c, HEADER, 0, from->journal.ticks, PH_LINK_MAX_TICKS);
        to->hash = code_wide(c, from->hash);
        to->ended = to->unchecked = true;
        c->click_step = code_up_to(c, HEADER, 0, c->click_step, 64);
        code_entries(c);
        code_tracks(c);
    }
    ph_coder_close(&c->coder);
    ph_buffer_free(&c->text);
    return c->coder.cut ? PH_LINK_DAMAGED : c->coder.too_large ? PH_LINK_TOO_LARGE : c->status;
}

bool ph_link_print(const ph_link *link, ph_buffer *text)
{
    static const int click_steps[] = {8, 32, 0};
    const ph_game *game = link->replay.journal.game;
    ph_link_status status = PH_LINK_VALID;
    for (int i = 0; i < PH_COUNT(click_steps); i++) {
        ph_buffer_clear(text);
        ph_buffer_print(text, "%s%d.", prefixes[link->kind], PH_LINK_VERSION);
        size_t start = (size_t)text->length;
        ph_link copy = {link->kind};
        status = code_link(&(codec){ph_coder_writer(text), link, &copy,
                                    (const ph_game *[]){game, NULL}, .click_step = click_steps[i]});
        ph_journal_free(&copy.replay.journal);
        ph_buffer_print(text, "%08" PRIx32,
                        hash_of(text->chars + start, (size_t)text->length - start));
        if (status || link->kind == PH_LINK_MODE ||
            text->length <= (game->resumes ? PUZZLE_LENGTH : GAME_LENGTH))
            break;
    }
    return !status && text->length <= PH_LINK_MAX_LENGTH;
}

bool ph_link_print_rules(const ph_game *game, const ph_rules *rules, ph_buffer *text)
{
    ph_revision revision = {0, (ph_rules *)rules};
    ph_link link = {PH_LINK_MODE, .replay.journal = {game, .revisions = &revision, 1}};
    return ph_link_print(&link, text);
}

/* PH_COUNT(prefixes) if no link begins here. */
static int kind_at(const char *text)
{
    int kind = 0;
    while (kind < PH_COUNT(prefixes) && strncmp(text, prefixes[kind], strlen(prefixes[kind])) != 0)
        kind++;
    return kind;
}

const char *ph_find_link(const char *text)
{
    while ((text = strchr(text, '#')) && kind_at(text) == PH_COUNT(prefixes))
        text++;
    return text;
}

bool ph_ends_in_cut_link(const char *address)
{
    const char *fragment = strchr(address, '#');
    size_t length = fragment ? strcspn(fragment, "%") : 0;
    bool cut = false;
    for (int i = 0; length > 1 && i < PH_COUNT(prefixes); i++)
        cut |= strncmp(fragment, prefixes[i], length) == 0;
    return cut;
}

ph_link_kind ph_link_kind_of(const char *found) { return (ph_link_kind)kind_at(found); }

static const char *digits_of(const char *found)
{
    const char *at = strchr(found, '=') + 1;
    at += strspn(at, "0123456789");
    return at + (*at == '.');
}

size_t ph_link_length(const char *found)
{
    const char *end = digits_of(found) + strspn(digits_of(found), ph_link_digits);
    /* A link ends in its sum, so these belong to the text around it. */
    while (end[-1] == '-' || end[-1] == '_')
        end--;
    return (size_t)(end - found);
}

ph_link_status ph_link_parse(ph_link *link, const ph_game *const *games, const char *found)
{
    *link = (ph_link){ph_link_kind_of(found)};
    const char *digits = digits_of(found);
    size_t length = ph_link_length(found);
    long version = strtol(strchr(found, '=') + 1, NULL, 10);
    if (version > PH_LINK_VERSION && digits[-1] == '.')
        return PH_LINK_NEWER;
    if (length > PH_LINK_MAX_LENGTH)
        return PH_LINK_TOO_LARGE;
    ptrdiff_t count = found + length - digits - SUM_DIGITS;
    if (version != PH_LINK_VERSION || count < 0)
        return PH_LINK_DAMAGED;
    char sum[SUM_DIGITS + 1];
    ph_format(sum, sizeof sum, "%08" PRIx32, hash_of(digits, (size_t)count));
    if (strncmp(sum, digits + count, SUM_DIGITS) != 0)
        return PH_LINK_DAMAGED;
    return code_link(&(codec){ph_coder_reader(digits, (size_t)count), &(ph_link){0}, link, games});
}

void ph_clean_name(char *name, size_t size, const char *given)
{
    size_t length = 0;
    const char *start = given;
    for (int c; (c = ph_next_character(&given)) != 0; start = given) {
        /* Control characters, and those that are invisible or reverse the text after them. */
        bool hidden = c < ' ' || (c >= 0x7F && c < 0xA0) || (c >= 0x200B && c <= 0x200F) ||
                      (c >= 0x2028 && c <= 0x202E) || (c >= 0x2060 && c <= 0x206F);
        size_t bytes = hidden || (c == ' ' && length == 0) ? 0 : (size_t)(given - start);
        if (length + bytes >= size)
            break;
        memcpy(name + length, start, bytes);
        length += bytes;
    }
    while (length > 0 && name[length - 1] == ' ')
        length--;
    name[length] = '\0';
}
