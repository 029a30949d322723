/* Reads the notation that music.h describes. */
#include "audio/score.h"

#include <stdlib.h>

enum { MAX_BARS = 1000, MAX_WORDS = 64, MAX_WORD_SIZE = 32 };

#define SPACES " \t\r\n"

typedef struct bar {
    char words[MAX_WORDS][MAX_WORD_SIZE];
    int count;
} bar;

typedef struct chord {
    int root;         /* semitones above C */
    const int *steps; /* from the root to its third, fifth and seventh; NULL for no chord */
} chord;

static int bars_in(const char *text)
{
    int count = 0;
    while (text && text[strspn(text, SPACES)]) {
        count++;
        text += strcspn(text, "|");
        text += *text == '|';
    }
    return count;
}

/* Splits a bar into words. After its last bar the text begins again. False if they do not fit. */
static bool read_bar(const char *text, int index, bar *out)
{
    int bars = bars_in(text);
    out->count = 0;
    if (bars == 0)
        return true;
    for (index %= bars; index > 0; index--)
        text += strcspn(text, "|") + 1;
    for (;;) {
        text += strspn(text, SPACES);
        size_t size = strcspn(text, SPACES "|");
        if (size == 0 || size >= MAX_WORD_SIZE || out->count == MAX_WORDS)
            return size == 0;
        memcpy(out->words[out->count], text, size);
        out->words[out->count++][size] = '\0';
        text += size;
    }
}

/* Reads a letter of either case, and a sharp or flat. Gives semitones above C. */
static bool read_letter(const char **at, int *semitones)
{
    static const int a_to_g[] = {9, 11, 0, 2, 4, 5, 7};
    int letter = **at >= 'a' ? **at - 'a' : **at - 'A';
    if (letter < 0 || letter >= PH_COUNT(a_to_g))
        return false;
    int accidental = ((*at)[1] == '#') - ((*at)[1] == 'b');
    *semitones = a_to_g[letter] + accidental;
    *at += accidental ? 2 : 1;
    return true;
}

/* A chord of three notes has the octave in place of a seventh. */
static chord read_chord(const char *word)
{
    static const struct {
        const char *suffix;
        int steps[3];
    } kinds[] = {{"", {4, 7, 12}},     {"m", {3, 7, 12}},   {"7", {4, 7, 10}},  {"m7", {3, 7, 10}},
                 {"maj7", {4, 7, 11}}, {"sus", {5, 7, 12}}, {"dim", {3, 6, 12}}};
    chord read = {0};
    bool named = read_letter(&word, &read.root);
    for (int i = 0; named && i < PH_COUNT(kinds); i++)
        if (ph_same(word, kinds[i].suffix))
            read.steps = kinds[i].steps;
    return read;
}

typedef struct reader {
    const ph_music *music;
    ph_score *score;
    ph_score_note note; /* the next one, but for its pitch */
    int held_from;      /* the first note of the last word */
    chord chord;
} reader;

static void add(reader *r, int pitch)
{
    ph_score *score = r->score;
    PH_RESERVE(score->notes, score->capacity, score->count + 1);
    r->note.pitch = pitch;
    score->notes[score->count++] = r->note;
}

/* The pitch with this name that lies in the part's octave. */
static int in_octave(const ph_music_part *part, int semitones)
{
    enum { E = 4, DEFAULT_OCTAVE = 3 };
    return 12 * ((part->octave ? part->octave : DEFAULT_OCTAVE) + 1) + E +
           (semitones + 12 - E) % 12;
}

static int place_in(const char *letters, char letter)
{
    const char *found = letter ? strchr(letters, letter) : NULL;
    return found ? (int)(found - letters) : -1;
}

/* Reads up to a + or the end of the word. Returns where it stopped, or NULL. */
static const char *read_note(reader *r, const char *at)
{
    const ph_music_part *part = &r->music->parts[r->note.part];
    const int *steps = r->chord.steps;
    int degree = place_in("13578", *at);
    int pitch = 0;
    if (part->instrument == &ph_drums) {
        pitch = place_in(PH_DRUM_LETTERS, *at++);
    } else if (steps && *at == '*') {
        for (int i = 0; i < 3 && steps[i] < 12; i++)
            add(r, in_octave(part, r->chord.root + steps[i]));
        pitch = in_octave(part, r->chord.root);
        at++;
    } else if (steps && degree >= 0) {
        pitch =
            in_octave(part, r->chord.root) + (int[]){0, steps[0], steps[1], steps[2], 12}[degree];
        for (at++; *at == '\''; at++)
            pitch += 12;
    } else if (read_letter(&at, &pitch) && *at >= '0' && *at <= '8') {
        pitch += 12 * (*at++ - '0' + 1);
    } else {
        return NULL;
    }
    add(r, pitch);
    return pitch >= 0 && pitch < 128 ? at : NULL;
}

static bool read_word(reader *r, const char *word)
{
    if (ph_same(word, "-")) {
        for (int i = r->held_from; i < r->score->count; i++)
            r->score->notes[i].length += r->note.length;
        return true;
    }
    r->held_from = r->score->count;
    if (ph_same(word, "."))
        return true;
    word = read_note(r, word);
    while (word && *word == '+')
        word = read_note(r, word + 1);
    return word && !*word;
}

static const char *notes_of(const ph_music_part *part, int section)
{
    return part->notes[part->notes[section] ? section : 0];
}

static int section_length(const ph_music *music, int section)
{
    int longest = 0;
    for (int i = 0; i < PH_MAX_MUSIC_PARTS; i++)
        longest = ph_max_int(longest, bars_in(music->parts[i].notes[section]));
    return music->chords[section] ? bars_in(music->chords[section]) : longest;
}

/* Reads one bar of one part, which is bar `index` of its section. */
static bool add_bar(reader *r, int section, int index, ph_error *error)
{
    const ph_music_part *part = &r->music->parts[r->note.part];
    char where[64];
    ph_format(where, sizeof where, "section %c, bar %d", 'A' + section, index + 1);
    bar chords;
    bar notes;
    if (!read_bar(r->music->chords[section], index, &chords) ||
        !read_bar(notes_of(part, section), index, &notes))
        return ph_fail(error, "music: %s: a bar may have %d words of %d letters", where, MAX_WORDS,
                       MAX_WORD_SIZE - 1);
    chord harmony[MAX_WORDS] = {0};
    for (int i = 0; i < chords.count; i++) {
        r->chord = harmony[i] =
            ph_same(chords.words[i], "-") ? r->chord : read_chord(chords.words[i]);
        if (!r->chord.steps)
            return ph_fail(error, "music: %s: \"%s\" is not a chord", where, chords.words[i]);
    }
    for (int i = 0; i < notes.count; i++) {
        r->chord = harmony[i * chords.count / notes.count];
        r->note.start = (float)r->score->bars + (float)i / (float)notes.count;
        r->note.length = 1 / (float)notes.count;
        if (!read_word(r, notes.words[i]))
            return ph_fail(error, "music: part %d, %s: \"%s\" is not %s", r->note.part + 1, where,
                           notes.words[i],
                           part->instrument == &ph_drums ? "k, s, h or t"
                           : r->chord.steps ? "a note such as c4, or a note of the chord"
                                            : "a note such as c4, and there is no chord here");
    }
    r->chord = harmony[chords.count > 0 ? chords.count - 1 : 0];
    return true;
}

static bool add_part(const ph_music *music, int index, ph_score *score, ph_error *error)
{
    const ph_music_part *part = &music->parts[index];
    if (!part->instrument || part->octave < 0 || part->octave > 7)
        return ph_fail(error, "music: part %d needs an instrument, and an octave up to 7",
                       index + 1);
    reader r = {music, score, {.part = index}, score->count};
    score->bars = 0;
    for (const char *letter = music->form ? music->form : "A"; *letter; letter++) {
        int section = place_in("ABCD", *letter);
        int length = section < 0 ? 0 : section_length(music, section);
        if (length == 0 && *letter != ' ')
            return ph_fail(error, "music: the form has \"%c\", but there is no such section",
                           *letter);
        if (score->bars + length > MAX_BARS)
            return ph_fail(error, "music: it is longer than the limit of %d bars", MAX_BARS);
        for (int i = 0; i < length; i++, score->bars++)
            if (!add_bar(&r, section, i, error))
                return false;
    }
    return true;
}

static int by_start(const void *a, const void *b)
{
    const ph_score_note *first = a;
    const ph_score_note *second = b;
    return (first->start > second->start) - (first->start < second->start);
}

bool ph_score_read(const ph_music *music, ph_score *score, ph_error *error)
{
    float tempo = music->tempo != 0 ? music->tempo : 100;
    int beats = music->beats ? music->beats : 4;
    *score = (ph_score){.bar_seconds = 60 * (float)beats / tempo};
    if (!(tempo >= 20 && tempo <= 400) || beats < 1 || beats > 16)
        return ph_fail(error,
                       "music: the tempo must be from 20 to 400, and the beats from 1 to 16");
    bool valid = true;
    for (int i = 0; valid && i < PH_MAX_MUSIC_PARTS; i++)
        if (music->parts[i].instrument || music->parts[i].notes[0])
            valid = add_part(music, i, score, error);
    if (valid && score->count > 0) {
        qsort(score->notes, (size_t)score->count, sizeof *score->notes, by_start);
        return true;
    }
    free(score->notes);
    *score = (ph_score){0};
    return valid && ph_fail(error, "music: it has no notes and no file");
}
