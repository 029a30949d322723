/* Prints rules over the file that they came from, so that its comments and layout are kept. The old
 * file is cut into blocks, one for each heading, and each item gets the block most like it. */
#include "core/rules.h"

#include <stdlib.h>

/* How many places from its old one an item is looked for. It keeps long lists quick. */
enum { SEARCH_RANGE = 100 };

typedef struct block {
    ph_span text;              /* from the blank lines and comments above its heading */
    const ph_section *section; /* NULL for [mode] */
    int index;                 /* of the old item */
    bool kept;
} block;

/* The items of one section. */
typedef struct list {
    block **old, **chosen; /* the block of each old item, and the one for each new item, or NULL */
    int old_count, printed;
} list;

typedef struct merge {
    const ph_rules *old, *rules;
    ph_buffer *text;
    const char *line_end;
    ph_buffer was, value; /* of the field that was last compared */
} merge;

static const ph_field mode_fields[] = {PH_FIELD(ph_rules, name, PH_TEXT), {0}};

static void add(const merge *self, const char *from, const char *to)
{
    ph_buffer_add(self->text, from, (size_t)(to - from));
}

static void add_line(const merge *self, const char *from, const char *to)
{
    ph_buffer_print(self->text, "%.*s%s", (int)(to - from), from, self->line_end);
}

static void print_value(const ph_rules *rules, const ph_section *section, int index,
                        const ph_field *field, ph_buffer *text)
{
    ph_names names = ph_rules_names(rules, field);
    ph_buffer_clear(text);
    ph_field_print(field, section ? ph_rules_item(rules, section, index) : rules, &names, text);
}

/* Whether a field of new item `index` differs from that of the old item. */
static bool differs(merge *self, const block *old, int index, const ph_field *field)
{
    print_value(self->rules, old->section, index, field, &self->value);
    if (old->index < 0)
        return true;
    print_value(self->old, old->section, old->index, field, &self->was);
    return !ph_same(self->was.chars, self->value.chars);
}

static bool is_renamed(const merge *self, const block *old, int index)
{
    return old->section->named && !ph_same(ph_rules_item(self->old, old->section, old->index),
                                           ph_rules_item(self->rules, old->section, index));
}

/* Whether they differ in at most `limit` fields. Another name counts as more than all fields. */
static bool is_alike(merge *self, const block *old, int index, int limit)
{
    limit -= is_renamed(self, old, index) ? ph_fields_count(old->section->fields) + 1 : 0;
    for (const ph_field *field = old->section->fields; field->key && limit >= 0; field++)
        limit -= differs(self, old, index, field);
    return limit >= 0;
}

/* Takes the free block nearest to `place` that is like item `index`; NULL if there is none. */
static block *take_block(merge *self, const list *items, int index, int place, int range, int limit)
{
    for (int step = 0; step <= 2 * range; step++) {
        int at = place + (step % 2 ? (step + 1) / 2 : -step / 2);
        block *old = at >= 0 && at < items->old_count ? items->old[at] : NULL;
        if (old && !old->kept && is_alike(self, old, index, limit)) {
            old->kept = true;
            return old;
        }
    }
    return NULL;
}

/* Pairs what has not changed at all, then what has only moved, then what differs more and more. */
static void choose_blocks(merge *self, const ph_section *section, list *items)
{
    int count = ph_rules_count(self->rules, section);
    for (int i = 0; i < count; i++)
        items->chosen[i] = take_block(self, items, i, i, 0, 0);
    for (int limit = 0; limit <= 2 * ph_fields_count(section->fields) + 1; limit++) {
        for (int i = 0, shift = 0; i < count; i++) {
            if (!items->chosen[i])
                items->chosen[i] = take_block(self, items, i, i + shift, SEARCH_RANGE, limit);
            shift = items->chosen[i] ? items->chosen[i]->index - i : shift;
        }
    }
}

/* Where the comment of any line of a block begins, or the end of its text. */
static const char *comment_of(const ph_ini_line *line, const ph_field *fields)
{
    ph_span key;
    ph_span rest = line->text;
    if (ph_ini_is_heading(line) && ph_ini_heading(line->text, &key)) {
        rest.at = key.end;
        while (!ph_span_blank(rest))
            ph_take_next(&rest);
        return ph_span_trim(rest).at;
    }
    if (ph_span_blank(rest) || !ph_ini_split(line->text, &key, &rest))
        return ph_comment_in(line->text, PH_INT);
    const ph_field *field = ph_fields_find(fields, key);
    return ph_comment_in(ph_span_trim(rest), field->key ? field->type : PH_INT);
}

static void print_comments(const merge *self, ph_span text, const ph_field *fields)
{
    for (ph_ini_line line = {0}; ph_ini_next_line(text.at, &line) && line.whole.at < text.end;)
        if (comment_of(&line, fields) < line.text.end)
            add_line(self, comment_of(&line, fields), line.whole.end);
}

/* The item's number may be in the heading, or be all of the comment after it. */
static void print_heading(merge *self, const ph_ini_line *line, const block *old, int index)
{
    ph_span label = {0};
    ph_ini_heading(line->text, &label);
    ph_section_headed(self->rules->schema, label, &label);
    if (old->section && ph_span_empty(label)) {
        label = (ph_span){comment_of(line, NULL), line->text.end};
        ph_take_next(&label);
        ph_take_spaces(&label);
    }
    bool renamed = old->section && is_renamed(self, old, index);
    bool renumbered = old->section && !old->section->named && index != old->index &&
                      ph_span_is(label, ph_format((char[16]){0}, 16, "%d", old->index + 1));
    add(self, line->whole.at, label.at);
    if (renamed) {
        ph_buffer_print(self->text, "%s", label.at[-1] == ' ' ? "" : " ");
        ph_name_print(ph_rules_item(self->rules, old->section, index), self->text);
    } else if (renumbered) {
        ph_buffer_print(self->text, "%d", index + 1);
    }
    add_line(self, renamed || renumbered ? label.end : label.at, line->whole.end);
}

/* Puts the value that was last compared in place of the line's own. */
static void print_changed(const merge *self, const ph_ini_line *line, ph_span value,
                          const char *comment)
{
    bool commented = comment < line->text.end;
    const char *gap = ph_span_trim((ph_span){value.at, comment}).end;
    add(self, line->whole.at, ph_span_trim(value).at);
    ph_buffer_print(self->text, "%s%s",
                    commented && !self->value.length ? "\"\"" : self->value.chars,
                    commented && gap == comment ? " " : "");
    add_line(self, gap, line->whole.end);
}

/* Prints the block as item `index`. Keys that it lacks, and needs, follow its last one. */
static void print_block(merge *self, const block *old, int index)
{
    const ph_field *fields = old->section ? old->section->fields : mode_fields;
    bool *given = ph_alloc((size_t)ph_fields_count(fields) + 1, sizeof *given);
    const char *rest = old->text.at;
    for (ph_ini_line line = {0};
         ph_ini_next_line(old->text.at, &line) && line.whole.at < old->text.end;) {
        if (ph_span_blank(line.text))
            continue;
        add(self, rest, line.whole.at);
        rest = line.next;
        ph_span key;
        ph_span value;
        if (ph_ini_is_heading(&line) || !ph_ini_split(line.text, &key, &value)) {
            print_heading(self, &line, old, index);
            continue;
        }
        const ph_field *field = ph_fields_find(fields, key);
        given[field - fields] = true;
        if (field->key && differs(self, old, index, field))
            print_changed(self, &line, value, comment_of(&line, fields));
        else
            add_line(self, line.whole.at, line.whole.end);
    }
    for (const ph_field *field = fields; field->key; field++)
        if (!given[field - fields] && differs(self, old, index, field))
            ph_buffer_print(self->text, "%s = %s%s", field->key, self->value.chars, self->line_end);
    add(self, rest, old->text.end);
    free(given);
}

/* Prints the section's next items, for as long as they have no block. */
static void print_new_items(merge *self, const ph_section *section, list *items)
{
    for (; items->printed < ph_rules_count(self->rules, section) && !items->chosen[items->printed];
         items->printed++) {
        /* A single section that the file left out stays out, while it has its defaults. */
        if (!section->item_size && is_alike(self, &(block){.section = section}, 0, 0))
            continue;
        ph_buffer_print(self->text, "%s[%s%s", self->line_end, section->name,
                        section->named ? " " : "");
        if (section->named)
            ph_name_print(ph_rules_item(self->rules, section, items->printed), self->text);
        ph_buffer_print(self->text, "]%s", self->line_end);
        print_block(self, &(block){ph_span_of(""), section, -1}, items->printed);
    }
}

static block *cut_into_blocks(const ph_schema *schema, const char *text, int *count)
{
    block *blocks = NULL;
    int capacity = 0;
    const char *start = text;
    const char *end = text + strlen(text);
    bool after_blank = false;
    for (ph_ini_line line = {0}; ph_ini_next_line(text, &line);) {
        ph_span heading;
        if (ph_ini_is_heading(&line) && ph_ini_heading(line.text, &heading)) {
            PH_RESERVE(blocks, capacity, *count + 1);
            if (*count > 0)
                blocks[*count - 1].text.end = start;
            blocks[*count] =
                (block){{*count ? start : text, end}, ph_section_headed(schema, heading, &heading)};
            ++*count;
        }
        if (!ph_span_blank(line.text))
            start = line.next;
        else if (ph_span_empty(line.text) && !after_blank)
            start = line.whole.at;
        after_blank = ph_span_empty(line.text);
    }
    return blocks;
}

static void print_merged(merge *self, const char *old_text)
{
    const ph_section *sections = self->rules->schema->sections;
    int count = 0;
    block *blocks = cut_into_blocks(self->rules->schema, old_text, &count);
    int list_count = 0;
    while (sections[list_count].name)
        list_count++;
    list *lists = ph_alloc((size_t)list_count, sizeof *lists);
    for (int s = 0; s < list_count; s++) {
        lists[s].old = ph_alloc((size_t)count, sizeof(block *));
        lists[s].chosen =
            ph_alloc((size_t)ph_rules_count(self->rules, &sections[s]), sizeof(block *));
        for (block *old = blocks; old < blocks + count; old++)
            if (old->section == &sections[s])
                lists[s].old[old->index = lists[s].old_count++] = old;
        choose_blocks(self, &sections[s], &lists[s]);
    }
    /* A section's items fill the places of its kept blocks, in their new order. */
    for (const block *old = blocks; old < blocks + count; old++) {
        if (!old->section) {
            print_block(self, old, 0);
        } else if (!old->kept) {
            print_comments(self, old->text, old->section->fields);
        } else {
            list *items = &lists[old->section - sections];
            print_new_items(self, old->section, items);
            print_block(self, items->chosen[items->printed], items->printed);
            items->printed++;
            print_new_items(self, old->section, items);
        }
    }
    for (int s = 0; s < list_count; s++) {
        print_new_items(self, &sections[s], &lists[s]);
        free(lists[s].old);
        free(lists[s].chosen);
    }
    free(lists);
    free(blocks);
}

void ph_rules_print_over(const ph_rules *rules, const char *old_text, size_t old_size,
                         ph_buffer *text)
{
    PH_REQUIRE(rules && text && (old_text || old_size == 0), );
    ph_buffer copy = {0};
    ph_buffer_add(&copy, old_text, old_size);
    const char *first_end = copy.chars + strcspn(copy.chars, "\r\n");
    merge self = {.rules = rules, .text = text};
    self.line_end = *first_end != '\r' ? "\n" : first_end[1] == '\n' ? "\r\n" : "\r";
    if (copy.length > 0 && !strchr("\r\n", copy.chars[copy.length - 1]))
        ph_buffer_print(&copy, "%s", self.line_end);
    /* With this file name, a mode that has no name of its own gets one written. */
    const ph_schema *const schemas[] = {rules->schema, NULL};
    ph_rules *old = ph_rules_parse(schemas, "?", copy.chars, (size_t)copy.length, NULL);
    self.old = old;
    if (old) {
        print_merged(&self, copy.chars);
    } else {
        /* The file has errors, so only its comments can be trusted. */
        self.line_end = "\n";
        ph_ini ini;
        if (ph_ini_open(&ini, "?", copy.chars, (size_t)copy.length))
            print_comments(&self, ph_span_of(copy.chars), mode_fields);
        ph_ini_close(&ini, NULL);
        ph_rules_print(rules, false, text);
    }
    ph_rules_free(old);
    ph_buffer_free(&copy);
    ph_buffer_free(&self.was);
    ph_buffer_free(&self.value);
}
