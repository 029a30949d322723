/* Text to rules, in three passes: [mode] says which game it is (rules_mode.c), the headings say how
 * long the lists are and what shares may name, and then the values can be read in any order. */
#include "core/ini.h"
#include "core/rules.h"

#include <stdlib.h>

/* What is known of one section of the schema. */
typedef struct part {
    const ph_section *section;
    int field_count;
    int count, capacity; /* of items */
    int *lines;          /* for each item, the line of its heading and then of each field */
    ph_names names;      /* its own */
    ph_names *referred;  /* for each field */
    int begun;           /* items that the last pass has come to */
} part;

typedef struct reader {
    ph_ini ini;
    ph_rules *rules;
    int mode_line;
    part *parts;
    int part_count;
    bool overfull; /* a list is past its limit, which is then all that is worth saying */
} reader;

static int *lines_of(const part *owner, int index)
{
    return owner->lines + index * (owner->field_count + 1);
}

/* ---- Headings ---- */

/* Whether the heading is of this section, and if so what follows the section's name. */
static bool heading_names(ph_span heading, const char *section, ph_span *label)
{
    if (!ph_take_word(&heading, section))
        return false;
    int next = ph_peek(heading);
    if ((next >= 'a' && next <= 'z') || next == '_' || next == '-')
        return false;
    ph_take_spaces(&heading);
    ph_take_if(&heading, ':');
    *label = ph_span_trim(heading);
    return true;
}

const ph_section *ph_section_headed(const ph_schema *schema, ph_span heading, ph_span *label)
{
    const ph_section *best = NULL;
    for (const ph_section *each = schema->sections; each->name; each++)
        if ((!best || strlen(each->name) > strlen(best->name)) &&
            heading_names(heading, each->name, label))
            best = each;
    return best;
}

static part *part_named(const reader *self, ph_span heading, ph_span *label)
{
    const ph_section *section = ph_section_headed(self->rules->schema, heading, label);
    return section ? &self->parts[section - self->rules->schema->sections] : NULL;
}

/* ---- Second pass: the headings ---- */

static void report_unknown_section(reader *self, int line, ph_span heading)
{
    ph_guess guess = {.typed = heading};
    for (ph_span rest = heading; !ph_span_empty(rest) && ph_peek(rest) != ' ';) {
        ph_take_next(&rest);
        guess.typed.end = rest.at;
    }
    ph_guess_offer(&guess, "mode");
    for (const ph_section *each = self->rules->schema->sections; each->name; each++)
        ph_guess_offer(&guess, each->name);
    ph_ini_error(&self->ini, line, "unknown section %s for the game %s; the nearest is [%s]",
                 ph_excerpt_of(heading).text, self->rules->schema->game, guess.nearest);
}

/* Sets the name of the part's last item. One that takes no name may carry its number. */
static void read_label(reader *self, const part *owner, ph_span label, int line)
{
    const ph_section *section = owner->section;
    ph_error error;
    char number[16];
    if (section->named) {
        char *name = ph_rules_item(self->rules, section, owner->count - 1);
        if (ph_span_empty(label))
            ph_ini_error(&self->ini, line, "the name is missing: write [%s NAME]", section->name);
        else if (!ph_span_copy(label, name, PH_NAME_SIZE, &error) || !ph_name_check(name, &error))
            ph_ini_error(&self->ini, line, "[%s]: %s", section->name, error.message);
    } else if (ph_span_empty(label)) {
        return;
    } else if (!section->item_size || !ph_is_digit(ph_peek(label))) {
        ph_ini_error(&self->ini, line, "[%s] takes no name, so remove %s", section->name,
                     ph_excerpt_of(label).text);
    } else if (!ph_span_is(label, ph_format(number, sizeof number, "%d", owner->count))) {
        ph_ini_error(&self->ini, line,
                     "this [%s] is number %s in the file, not %s: renumber it, or drop the number",
                     section->name, number, ph_excerpt_of(label).text);
    }
}

static void add_item(reader *self, part *owner, ph_span label, int line)
{
    const ph_section *section = owner->section;
    int most = ph_section_most(section);
    if (owner->count == most) {
        if (!section->item_size)
            ph_ini_error(&self->ini, line, "[%s] is repeated: line %d has begun it already",
                         section->name, owner->lines[0]);
        else
            ph_ini_error(&self->ini, line, "there are more than the limit of %d of [%s]", most,
                         section->name);
        self->overfull = section->item_size > 0;
        return;
    }
    if (section->item_size) {
        int room = owner->capacity;
        char *items = owner->count ? ph_rules_item(self->rules, section, 0) : NULL;
        items = ph_reserve(items, &room, owner->count + 1, section->item_size);
        ph_rules_set_list(self->rules, section, (ph_any_list){items, owner->count + 1});
    }
    owner->lines = ph_reserve(owner->lines, &owner->capacity, owner->count + 1,
                              ((size_t)owner->field_count + 1) * sizeof(int));
    *lines_of(owner, owner->count++) = line;
    read_label(self, owner, label, line);
}

static void read_heading(reader *self, const ph_ini_line *line)
{
    ph_span heading;
    ph_span label = {0};
    if (!ph_ini_heading(line->text, &heading)) {
        ph_ini_error(&self->ini, line->number,
                     "the heading %s must end in ], with no more than a comment after it",
                     ph_excerpt_of(line->text).text);
        return;
    }
    part *owner = part_named(self, heading, &label);
    if (owner)
        add_item(self, owner, label, line->number);
    else if (!ph_span_is(heading, "mode"))
        report_unknown_section(self, line->number, heading);
    else if (line->number != self->mode_line)
        ph_ini_error(&self->ini, line->number, "[mode] is repeated: line %d has begun it already",
                     self->mode_line);
}

static int line_of_name(const part *owner, const char *name)
{
    return *lines_of(owner, (int)((size_t)(name - owner->names.first) / owner->names.stride));
}

static void settle_list(reader *self, part *owner)
{
    const ph_section *section = owner->section;
    if (!section->item_size && owner->count == 0)
        add_item(self, owner, (ph_span){0}, self->mode_line);
    if (owner->count < section->least && self->ini.error_count <= PH_RULES_MAX_FAULTS)
        ph_ini_error(&self->ini, self->mode_line, "the game needs at least %d [%s%s], and has %d",
                     section->least, section->name, section->named ? " NAME" : "", owner->count);
    owner->names = ph_rules_sorted_names(self->rules, section);
    const char **sorted = owner->names.sorted;
    for (int i = 1; i < owner->names.count; i++)
        if (*sorted[i] && ph_compare_names(sorted[i - 1], sorted[i]) == 0)
            ph_ini_error(&self->ini, line_of_name(owner, sorted[i]),
                         "the name %s is repeated: the [%s] on line %d has it already",
                         ph_excerpt_of(ph_span_of(sorted[i])).text, section->name,
                         line_of_name(owner, sorted[i - 1]));
}

static void read_headings(reader *self)
{
    const ph_section *sections = self->rules->schema->sections;
    while (sections[self->part_count].name)
        self->part_count++;
    self->parts = ph_alloc((size_t)self->part_count, sizeof *self->parts);
    for (int i = 0; i < self->part_count; i++)
        self->parts[i] = (part){&sections[i], ph_fields_count(sections[i].fields)};
    bool begun = false;
    for (ph_ini_line line = {0}; !self->overfull && ph_ini_next(&self->ini, &line);) {
        if (ph_ini_is_heading(&line)) {
            begun = true;
            read_heading(self, &line);
        } else if (!begun) {
            ph_ini_error(&self->ini, line.number,
                         "%s stands before any [section]; a comment begins with # or ;",
                         ph_excerpt_of(line.text).text);
        }
    }
    for (int i = 0; i < self->part_count && !self->overfull; i++)
        settle_list(self, &self->parts[i]);
}

/* ---- Third pass: the values ---- */

static ph_ini_block block_of(const reader *self, const part *owner, int index)
{
    return (ph_ini_block){owner->section->name,
                          owner->section->fields,
                          ph_rules_item(self->rules, owner->section, index),
                          lines_of(owner, index) + 1,
                          owner->referred,
                          self->rules->schema->sections};
}

/* Gives every item its initial values, and finds the names that its shares may use. */
static void prepare(reader *self, part *owner)
{
    const ph_section *section = owner->section;
    owner->referred = ph_alloc((size_t)owner->field_count, sizeof *owner->referred);
    for (int f = 0; f < owner->field_count; f++)
        for (int i = 0; i < self->part_count; i++)
            if (ph_same(section->fields[f].refers, self->parts[i].section->name))
                owner->referred[f] = self->parts[i].names;
    if (owner->count == 0)
        return;
    void *first = ph_rules_item(self->rules, section, 0);
    ph_fields_reset(section->fields, first);
    for (int i = 1; i < owner->count; i++)
        for (const ph_field *field = section->fields; field->key; field++)
            memcpy(ph_field_in(field, ph_rules_item(self->rules, section, i)),
                   ph_field_in(field, first), field->size);
}

static void finish_item(reader *self, const part *owner, int index)
{
    ph_ini_block block = block_of(self, owner, index);
    int heading = *lines_of(owner, index);
    ph_ini_require(&self->ini, heading, &block);
    for (int f = 0; f < owner->field_count; f++) {
        const ph_field *field = &block.fields[f];
        ph_error error;
        if (field->type == PH_SHARES && field->initial && !block.lines[f] &&
            !ph_field_read(field, block.object, field->initial, &block.names[f], &error))
            ph_ini_error(&self->ini, heading, "give the key \"%s\", since its default fails: %s",
                         field->key, error.message);
    }
}

static void read_values(reader *self)
{
    for (int i = 0; i < self->part_count; i++)
        prepare(self, &self->parts[i]);
    /* The lines under [mode], and under a heading that has an error, have no block. */
    ph_ini_block block = {0};
    for (ph_ini_line line = {0}; ph_ini_next(&self->ini, &line);) {
        ph_span heading;
        if (ph_ini_is_heading(&line)) {
            part *owner = ph_ini_heading(line.text, &heading)
                              ? part_named(self, heading, &(ph_span){0})
                              : NULL;
            block = owner && owner->begun < owner->count ? block_of(self, owner, owner->begun++)
                                                         : (ph_ini_block){0};
        } else if (block.fields) {
            ph_ini_read_entry(&self->ini, &line, &block);
        }
    }
    for (const part *owner = self->parts; owner < self->parts + self->part_count; owner++)
        for (int i = 0; i < owner->count && self->ini.error_count <= PH_RULES_MAX_FAULTS; i++)
            finish_item(self, owner, i);
}

/* ---- The game's own checks ---- */

static int line_of_error(const reader *self, const ph_rules_fault *error)
{
    if (!error->section || error->index < 0)
        return self->mode_line;
    const part *owner = &self->parts[error->section - self->rules->schema->sections];
    const int *lines = lines_of(owner, error->index);
    int own = error->field ? lines[1 + (error->field - error->section->fields)] : 0;
    return own ? own : lines[0];
}

static void check_whole(reader *self)
{
    ph_rules_fault found[PH_RULES_MAX_FAULTS + 1];
    ph_faults faults = {self->rules, found, 0, PH_COUNT(found)};
    self->rules->schema->check(self->rules->values, &faults);
    for (int i = 0; i < faults.count && i < faults.capacity; i++)
        ph_ini_error(&self->ini, line_of_error(self, &found[i]), "%s", found[i].cause);
}

ph_rules *ph_rules_parse(const ph_schema *const *schemas, const char *file, const char *text,
                         size_t size, ph_buffer *errors)
{
    PH_REQUIRE(schemas && schemas[0] && file && (text || size == 0), NULL);
    reader self = {0};
    if (ph_ini_open(&self.ini, file, text, size))
        self.rules = ph_mode_read(&self.ini, schemas, &self.mode_line);
    if (self.rules) {
        read_headings(&self);
        if (!self.overfull)
            read_values(&self);
        if (self.ini.error_count == 0 && self.rules->schema->check)
            check_whole(&self);
    }
    for (int i = 0; i < self.part_count; i++) {
        free(self.parts[i].lines);
        free(self.parts[i].names.sorted);
        free(self.parts[i].referred);
    }
    free(self.parts);
    if (ph_ini_close(&self.ini, errors))
        return self.rules;
    ph_rules_free(self.rules);
    return NULL;
}

ph_rules *ph_rules_load(const ph_schema *const *schemas, const char *path, ph_buffer *errors)
{
    PH_REQUIRE(path, NULL);
    ph_buffer text = {0};
    ph_error error;
    ph_rules *rules = NULL;
    if (ph_buffer_read(&text, path, PH_RULES_MAX_BYTES, &error))
        rules = ph_rules_parse(schemas, path, text.chars, (size_t)text.length, errors);
    else if (errors)
        ph_buffer_print(errors, "%s\n", error.message);
    ph_buffer_free(&text);
    return rules;
}
