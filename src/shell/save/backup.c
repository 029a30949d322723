/* Writes the data folder as a backup, and reads a backup without trusting it. */
#include "shell/save/backup.h"

#include "shell/run/lines.h"
#include "shell/save/history.h"
#include "shell/save/unfinished.h"

#include <playhouse/program.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

enum { SUM_LINE_SIZE = sizeof "sum 0123456789abcdef" };

/* ---- Names ---- */

static const struct {
    const char *folder, *ending;
} places[PH_DATA_KINDS] = {
    {"", ".ini"},           {"progress/", ".ini"},      {PH_MODES_FOLDER "/", ".ini"},
    {"history/", ".log"},   {"unfinished/", ".replay"}, {"", ".ini"},
    {"replays/", ".replay"}};

/* On Windows these name a device, whatever their folder and ending. */
static bool is_device(const char *name)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul", "com", "lpt"};
    size_t length = strcspn(name, ". ");
    for (int i = 0; i < PH_COUNT(devices); i++)
        if (strncasecmp(name, devices[i], 3) == 0)
            return length == 3 || (length == 4 && name[3] <= '9');
    return false;
}

static bool is_settings(ph_data_kind kind, const char *file)
{
    return kind == PH_DATA_GAME_FILE && strncasecmp(file, "settings.", strlen("settings.")) == 0;
}

/* Makes the name of a file that stays in its folder, and that every system allows. */
static const char *safe_name(ph_data_kind kind, const char *file, char name[PH_BACKUP_NAME_SIZE])
{
    if (kind == PH_DATA_SETTINGS || is_settings(kind, file))
        return "settings.ini";
    const char *ending = strrchr(file, '.');
    char stem[PH_BACKUP_NAME_SIZE - sizeof "unfinished/.replay"];
    ph_format(stem, sizeof stem, "%s%.*s", *file == '.' || is_device(file) ? "_" : "",
              ending ? (int)(ending - file) : 0, file);
    for (const char *next = stem; *next;) {
        char *at = stem + (next - stem);
        if (ph_next_character(&next) < ' ' || strchr("/\\:*?\"<>|", *at))
            *at = '_';
    }
    return ph_format(name, PH_BACKUP_NAME_SIZE, "%s%s%s", places[kind].folder, stem,
                     places[kind].ending);
}

/* PH_DATA_KINDS if no backup would have a file of this name. */
static ph_data_kind kind_of(const char *name)
{
    char safe[PH_BACKUP_NAME_SIZE];
    const char *slash = strchr(name, '/');
    ph_data_kind kind = 0;
    while (kind < PH_DATA_KINDS && !ph_same(name, safe_name(kind, slash ? slash + 1 : name, safe)))
        kind++;
    return kind;
}

/* ---- Writing ---- */

/* Every byte that an editor or a mail program might change is written as %XX. */
static void print_escaped(const char *bytes, int size, ph_buffer *text)
{
    int start = 0;
    for (int i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        bool is_gap = byte == ' ' || byte == '\t';
        if (is_gap ? i + 1 < size && bytes[i + 1] != '\n' : byte > ' ' && byte < 127 && byte != '%')
            continue;
        ph_buffer_add(text, bytes + start, (size_t)(i - start));
        if (byte == '\n')
            ph_buffer_add(text, "\n|", 2);
        else
            ph_buffer_print(text, "%%%02x", byte);
        start = i + 1;
    }
    ph_buffer_add(text, bytes + start, (size_t)(size - start));
}

static bool print_file(ph_data_kind kind, const char *path, ph_buffer *text, ph_error *error)
{
    struct stat found;
    if (stat(path, &found) != 0 || !S_ISREG(found.st_mode))
        return true;
    ph_buffer bytes = {0};
    bool read = ph_buffer_read(&bytes, path, PH_REPLAY_MAX_BYTES, error);
    if (read) {
        char safe[PH_BACKUP_NAME_SIZE];
        const char *name = safe_name(kind, strrchr(path, '/') + 1, safe);
        ph_buffer_print(text, "file ");
        print_escaped(name, (int)strlen(name), text);
        ph_buffer_print(text, "\n|");
        print_escaped(bytes.chars, bytes.length, text);
        ph_buffer_print(text, "\n");
    }
    ph_buffer_free(&bytes);
    return read;
}

int ph_backup_print(const ph_save *save, const ph_game *const *games, int limit, ph_buffer *text,
                    ph_error *error)
{
    ph_buffer_print(text, PH_BACKUP_FORMAT " %d\ngames", PH_BACKUP_VERSION);
    for (; games && *games; games++)
        ph_buffer_print(text, " %s", (*games)->id);
    ph_buffer_print(text, "\n");

    /* The last settings file has all the settings. */
    char path[PH_PATH_SIZE];
    int last = 0;
    while (ph_save_numbered(save, "settings", last + 1, "ini", path))
        last++;
    bool whole = !ph_save_numbered(save, "settings", last, "ini", path) ||
                 print_file(PH_DATA_SETTINGS, path, text, error);

    int files = 1;
    int left_out = 0;
    for (ph_data_kind kind = PH_DATA_PROGRESS; kind < PH_DATA_KINDS; kind++) {
        char folder[PH_PATH_SIZE];
        ph_listing listing = ph_list_folder(
            ph_save_path(save, places[kind].folder, folder) ? folder : NULL, places[kind].ending);
        for (int i = 0; whole && !left_out && i < listing.count; i++) {
            bool is_replay = kind == PH_DATA_REPLAY;
            int before = text->length;
            ph_format(path, sizeof path, "%s%s", folder,
                      listing.names[is_replay ? listing.count - 1 - i : i]);
            whole = is_settings(kind, listing.names[i]) || print_file(kind, path, text, error);
            if (text->length + SUM_LINE_SIZE > limit || ++files > PH_BACKUP_MAX_FILES) {
                text->length = before;
                left_out = listing.count - i;
                whole = is_replay || ph_fail(error, "%s: too much data for one backup", path);
            }
        }
        ph_listing_free(&listing);
    }
    ph_buffer_print(text, "sum %016" PRIx64,
                    ph_hash(PH_HASH_START, text->chars, (size_t)text->length));
    return whole ? left_out : -1;
}

/* ---- Reading ---- */

bool ph_is_backup(const char *path)
{
    char start[64] = "";
    FILE *file = fopen(path, "rb");
    if (file) {
        start[fread(start, 1, sizeof start - 1, file)] = '\0';
        fclose(file);
    }
    return strstr(start, PH_BACKUP_FORMAT " ") || ph_has_ending(path, ".backup");
}

static bool has_game(const char *line, const ph_game *const *games)
{
    bool found = !*line && !(games && *games);
    for (char id[PH_NAME_SIZE]; !found && ph_read_name(&line, id, sizeof id);)
        found = ph_find_game(games, id);
    return found;
}

/* Returns the end of what it wrote. `to` may be in the same text, before `from`. */
static char *unescape(char *to, const char *from)
{
    while (*from) {
        uint64_t byte = (unsigned char)*from++;
        if (byte == '%' && from[0] && from[1]) {
            ph_read_unsigned(&(const char *){(const char[]){from[0], from[1], 0}}, 16, &byte);
            from += 2;
        }
        *to++ = (char)byte;
    }
    *to = '\0';
    return to;
}

/* Reads the lines after the first two, and leaves each file's bytes where its lines were. */
static bool read_files(ph_backup *backup, ph_lines *lines, uint64_t sum)
{
    char *to = NULL;
    for (char *line; (line = ph_next_line(lines)) && backup->count <= PH_BACKUP_MAX_FILES;) {
        const char *rest = line;
        uint64_t written = 0;
        if (ph_read_word(&rest, "sum"))
            return ph_read_unsigned(&rest, 16, &written) && written == sum && !*rest &&
                   !ph_next_line(lines);
        sum = ph_hash(ph_hash(sum, line, lines->length), "\n", 1);
        if (ph_read_word(&rest, "file")) {
            to = unescape(line, rest);
            PH_RESERVE(backup->files, backup->capacity, backup->count + 1);
            backup->files[backup->count++] = (ph_backup_file){kind_of(line), line};
        } else if (*line == '|' && to) {
            ph_backup_file *file = &backup->files[backup->count - 1];
            *to++ = file->bytes ? '\n' : '\0';
            file->bytes = file->bytes ? file->bytes : to;
            to = unescape(to, line + 1);
            file->size = (size_t)(to - file->bytes);
        } else {
            return false;
        }
    }
    return false;
}

/* Counts the runs, and checks that each names a replay in its proper folder. */
static bool check_runs(ph_backup *backup, const ph_backup_file *file)
{
    ph_buffer text = ph_backup_copy(file);
    ph_history_file runs = {0};
    ph_history_parse(&runs, file->name, &text, NULL);
    bool safe = true;
    for (int i = 0; i < runs.count; i++) {
        const char *replay = runs.rows[i].record.replay;
        safe &= !*replay || kind_of(replay) == PH_DATA_REPLAY;
    }
    backup->holds[PH_DATA_HISTORY] += runs.count;
    free(runs.rows);
    ph_buffer_free(&text);
    return safe;
}

ph_file_status ph_backup_parse(ph_backup *backup, const ph_game *const *games, const char *path,
                               ph_error *error)
{
    ph_lines lines = ph_lines_of(&backup->text);
    const char *line = ph_next_line(&lines);
    int version = ph_version_in(line, PH_BACKUP_FORMAT);
    if (version != PH_BACKUP_VERSION) {
        ph_fail(error, "%s: %s", path,
                version ? "from a newer version of the program" : "not a backup in UTF-8");
        return version ? PH_FILE_NEWER : PH_FILE_REFUSED;
    }
    uint64_t sum = ph_hash(ph_hash(PH_HASH_START, line, lines.length), "\n", 1);
    line = ph_next_line(&lines);
    sum = ph_hash(ph_hash(sum, line, line ? lines.length : 0), "\n", 1);
    if (!line || !ph_read_word(&line, "games") || !read_files(backup, &lines, sum)) {
        ph_fail(error, "%s:%d: the backup has been cut short or changed", path, lines.number);
        return PH_FILE_DAMAGED;
    }
    bool usable = has_game(line, games) || ph_fail(error, "%s: a backup of another game", path);
    for (int i = 0; usable && i < backup->count; i++) {
        const ph_backup_file *file = &backup->files[i];
        if (file->kind == PH_DATA_KINDS || !file->bytes || (i > 0 && file->kind < file[-1].kind))
            usable = false;
        else if (file->kind == PH_DATA_HISTORY)
            usable = check_runs(backup, file);
        else if (file->kind != PH_DATA_UNFINISHED || !ph_marks_finished(file->bytes))
            backup->holds[file->kind]++;
        if (!usable)
            ph_fail(error, "%s: its file number %d has a path that is not allowed", path, i + 1);
    }
    return usable ? PH_FILE_VALID : PH_FILE_REFUSED;
}

ph_file_status ph_backup_read(ph_backup *backup, const ph_game *const *games, const char *path,
                              ph_error *error)
{
    /* With CRLF line endings, a backup at the limit is a little larger. */
    const int limit = PH_BACKUP_MAX_BYTES / 10 * 11;
    struct stat found;
    if (stat(path, &found) == 0 && found.st_size > limit)
        ph_fail(error, "%s: larger than the limit of %d MiB", path, limit >> 20);
    else if (ph_buffer_read(&backup->text, path, (size_t)limit, error))
        return ph_backup_parse(backup, games, path, error);
    return PH_FILE_REFUSED;
}

void ph_backup_free(ph_backup *backup)
{
    ph_buffer_free(&backup->text);
    free(backup->files);
}

ph_buffer ph_backup_copy(const ph_backup_file *file)
{
    ph_buffer text = {0};
    ph_buffer_add(&text, file->bytes, file->size);
    return text;
}
