/* Turns a game's report into a hash, or into JSON for the script's `state` line. */
#include "shell/run/report.h"

#include <inttypes.h>

/* ---- Hashing. It uses values and never memory layout, so that all machines agree. ---- */

static void mix(ph_report *report, uint64_t value)
{
    report->hash = (report->hash ^ value) * 0x9E3779B97F4A7C15ULL;
    report->hash ^= report->hash >> 29U;
}

static void mix_number(ph_report *report, double value)
{
    uint64_t bits = 0;
    if (value != 0 && !isnan(value))
        memcpy(&bits, &value, sizeof bits);
    mix(report, bits);
}

/* Returns the text; NULL counts as empty. */
static const char *mix_text(ph_report *report, const char *text)
{
    text = text ? text : "";
    mix(report, ph_hash(PH_HASH_START, text, strlen(text)));
    return text;
}

ph_report ph_report_begin(ph_scene *scene, ph_phase phase, int ticks)
{
    ph_report report = {scene, PH_HASH_START};
    mix(&report, phase);
    mix(&report, (uint64_t)ticks);
    mix(&report, ph_scene_random(scene)->state);
    return report;
}

/* ---- JSON ---- */

void ph_json_separate(ph_buffer *text)
{
    if (text->length > 0 && !strchr("{[", text->chars[text->length - 1]))
        ph_buffer_add(text, ", ", 2);
}

/* Returns where the value goes, or NULL while only hashing. */
static ph_buffer *write_key(ph_report *report, const char *key)
{
    if (report->into) {
        ph_json_separate(report->into);
        ph_buffer_quote(report->into, key ? key : "");
        ph_buffer_add(report->into, ": ", 2);
    }
    return report->into;
}

/* Prints whole numbers only, so that no locale can put a comma in it. */
void ph_json_number(ph_buffer *text, double value, int decimals)
{
    if (!(fabs(value) < 1e12)) {
        ph_buffer_print(text, "null");
        return;
    }
    int64_t unit = (int64_t)pow(10, decimals);
    int64_t scaled = llround(fabs(value) * (double)unit);
    ph_buffer_print(text, "%s%" PRId64, value < 0 && scaled > 0 ? "-" : "", scaled / unit);
    int64_t fraction = scaled % unit;
    for (; fraction > 0 && fraction % 10 == 0; fraction /= 10)
        decimals--;
    if (fraction > 0)
        ph_buffer_print(text, ".%0*" PRId64, decimals, fraction);
}

void ph_json_numbers(ph_buffer *text, const char *key, const float *values, int count, int decimals)
{
    ph_buffer_print(text, ", \"%s\": [", key);
    for (int i = 0; i < count; i++) {
        ph_json_separate(text);
        ph_json_number(text, values[i], decimals);
    }
    ph_buffer_add(text, "]", 1);
}

/* ---- What a game calls ---- */

void ph_report_int(ph_report *report, const char *key, int64_t value)
{
    mix(report, (uint64_t)value);
    if (write_key(report, key))
        ph_buffer_print(report->into, "%" PRId64, value);
}

void ph_report_number(ph_report *report, const char *key, double value)
{
    mix_number(report, value);
    if (write_key(report, key))
        ph_json_number(report->into, value, 4);
}

void ph_report_bool(ph_report *report, const char *key, bool value)
{
    mix(report, value);
    if (write_key(report, key))
        ph_buffer_print(report->into, "%s", value ? "true" : "false");
}

void ph_report_text(ph_report *report, const char *key, const char *value)
{
    value = mix_text(report, value);
    if (write_key(report, key))
        ph_buffer_quote(report->into, value);
}

void ph_report_group(ph_report *report, const char *key)
{
    report->depth++;
    if (write_key(report, key))
        ph_buffer_add(report->into, "{", 1);
}

void ph_report_thing(ph_report *report, ph_node node, const char *kind)
{
    ph_vec3 at = ph_world_position(report->scene, node);
    const float position[] = {at.x, at.y, at.z};
    report->depth++;
    kind = mix_text(report, kind);
    for (int i = 0; i < PH_COUNT(position); i++)
        mix_number(report, position[i]);
    if (!report->into)
        return;
    report->into = &report->things;
    ph_json_separate(report->into);
    ph_buffer_print(report->into,
                    "{\"id\": %" PRIu32 ", \"kind\": ", ph_node_id(report->scene, node));
    ph_buffer_quote(report->into, kind);
    ph_json_numbers(report->into, "pos", position, 3, 4);
    ph_vec2 point;
    if (report->locate(report->scene, node, &point))
        ph_json_numbers(report->into, "screen", (float[]){point.x, point.y}, 2, 2);
}

void ph_report_end(ph_report *report)
{
    if (report->depth == 0 && report->into)
        ph_warn("ph_report_end: no thing or group is open");
    if (report->depth == 0)
        return;
    report->depth--;
    if (!report->into)
        return;
    ph_buffer_add(report->into, "}", 1);
    if (report->depth == 0)
        report->into = &report->fields;
}

void ph_report_things(ph_report *report, const ph_factory *factory)
{
    for (int i = 0; factory && i < ph_factory_live(factory); i++) {
        ph_node node = ph_factory_at(factory, i);
        ph_report_thing(report, node, ph_tag(report->scene, node));
        ph_report_end(report);
    }
}

void ph_report_pool(ph_report *report, int live, int created)
{
    ph_report_group(report, "pool");
    ph_report_int(report, "live", live);
    ph_report_int(report, "created", created);
    ph_report_end(report);
}
