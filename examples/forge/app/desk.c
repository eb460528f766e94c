#include "forge/app/desk.h"

#include "common/data.h"
#include "compiler/io/file.h"
#include "compiler/xml/edit.h"
#include "forge/document/disk.h"
#include "forge/document/edits.h"
#include "forge/document/paths.h"
#include "forge/forest/corrections.h"
#include "forge/forest/grove.h"
#include "forge/ivy/vines.h"
#include "forge/leaves/choice.h"

#include <stdio.h>
#include <string.h>

#define MESHES ".obj .gltf .glb .fbx"
#define IMAGES ".png .jpg .jpeg .tga"

bool open_desk(desk *work, bough_error *error) {
    static const char *const first[DOCUMENT_COUNT] = {"species/oak.xml", "species/ivy.xml",
                                                      "forests/park.xml"};
    *work = (desk){.platform = "desktop", .files.folder = absolute_path("")};
    bool ok = true;
    for (int i = 0; ok && i < DOCUMENT_COUNT; i++) {
        data_path path;
        work->documents[i].board = &work->board;
        ok = find_data(first[i], &path, error) && open_copy(&work->documents[i], path.text, error);
    }
    return ok;
}

void close_desk(desk *work) {
    wait_for_job(&work->output);
    for (int i = 0; i < DOCUMENT_COUNT; i++) {
        release_document(&work->documents[i]);
    }
    release_browser(&work->files);
}

document *current_document(desk *work) {
    bool ivy = work->tab == IVY_TAB || (work->tab == LEAVES_TAB && work->paints_ivy);
    return &work->documents[work->tab == FOREST_TAB ? FOREST_DOCUMENT : ivy ? IVY_DOCUMENT : TREE_DOCUMENT];
}

bool has_unsaved_work(const document *doc) {
    return is_modified(doc) || (doc->titled && doc->stamp == 0);
}

static void show_document(desk *work, const document *doc) {
    static const forge_tab tabs[DOCUMENT_COUNT] = {TREE_TAB, IVY_TAB, FOREST_TAB};
    work->tab = current_document(work) == doc ? work->tab : tabs[doc - work->documents];
}

static void ask(desk *work, question asked, document *subject) {
    work->asked = asked;
    work->subject = subject;
    show_document(work, subject);
}

static bool file_holds(const char *path, const char *root, const char *inner) {
    bough_bytes text = {0};
    bool holds =
        bough_read_file(path, BOUGH_XML_MAX_BYTES, &text, NULL) && bough_xml_holds(&text, root, inner);
    bough_bytes_release(&text);
    return holds;
}

static document *slot_for(desk *work, const char *path) {
    return &work->documents[file_holds(path, "forest", "")    ? FOREST_DOCUMENT
                            : file_holds(path, "tree", "ivy") ? IVY_DOCUMENT
                                                              : TREE_DOCUMENT];
}

/* So that nobody is asked to give up their work for a file that will not open. */
static bool would_open(desk *work, const char *path) {
    document trial = {.board = &work->board};
    work->awaited_stamp = stamp_file(path);
    bool opens = open_document(&trial, path, &work->awaited_fault);
    release_document(&trial);
    snprintf(work->awaited.text, sizeof work->awaited.text, "%s", opens ? "" : path);
    return opens;
}

static void carry_on(desk *work) {
    work->asked = NO_QUESTION;
    const char *path = work->pending_path.text;
    document *replaced =
        work->pending == OPEN_FILE || work->pending == OPEN_COPY ? slot_for(work, path) : NULL;
    for (int i = 0; i < DOCUMENT_COUNT; i++) {
        document *doc = &work->documents[i];
        if ((work->pending == QUIT || doc == replaced) && has_unsaved_work(doc) && !work->given_up[i]) {
            ask(work, SAVE_FIRST, doc);
            return;
        }
    }
    bough_error error;
    if (replaced && (work->pending == OPEN_FILE ? open_document : open_copy)(replaced, path, &error)) {
        show_document(work, replaced);
        tell(&work->board, replaced->titled ? "Opened %s" : "Started from a copy of %s",
             replaced->titled ? replaced->path.text : bough_file_name(path));
    } else if (replaced) {
        tell_failure(&work->board, "%s", error.message);
    }
    work->quits = work->pending == QUIT;
    work->pending = NO_INTENT;
}

static void intend(desk *work, intent wanted, const char *path) {
    work->pending = wanted;
    work->pending_path = absolute_path(path);
    memset(work->given_up, 0, sizeof work->given_up);
    carry_on(work);
}

void open_path(desk *work, const char *path) {
    file_path whole = absolute_path(path);
    const char *part = file_holds(path, "spray", "") ? "spray" : file_holds(path, "bark", "") ? "bark" : NULL;
    if (has_any_extension(path, MESHES)) {
        work->tab = IVY_TAB;
        choose_host(current_document(work), path);
    } else if (has_any_extension(path, IMAGES) && work->tab == LEAVES_TAB) {
        add_brush(current_document(work), 0, path);
    } else if (has_any_extension(path, IMAGES)) {
        work->tab = FOREST_TAB;
        choose_image(current_document(work), path);
    } else if (has_any_extension(path, ".seed .mesh .forest")) {
        tell_failure(&work->board, "%s: this file is compiled; open the XML that it was made from", path);
    } else if (part) {
        work->paints_ivy = current_document(work) == &work->documents[IVY_DOCUMENT];
        work->tab = strcmp(part, "spray") == 0 ? LEAVES_TAB : work->paints_ivy ? IVY_TAB : TREE_TAB;
        if (wear_file(current_document(work), part, path)) {
            tell(&work->board, "The species now wears %s. Changes are saved in the species.",
                 bough_file_name(path));
        }
    } else if (would_open(work, whole.text)) {
        intend(work, OPEN_FILE, whole.text);
    }
}

void open_shipped(desk *work, const char *path) {
    work->awaited.text[0] = '\0';
    intend(work, OPEN_COPY, path);
}

void ask_to_quit(desk *work) {
    intend(work, QUIT, "");
}

static void describe_errand(desk *work) {
    static const struct {
        const char *title;
        const char *extensions;
    } errands[] = {
        [OPEN_ANYTHING] = {"Open", ".xml " MESHES " " IMAGES},
        [OPEN_MESH] = {"Open a mesh", MESHES},
        [OPEN_IMAGE] = {"Open an aerial image", IMAGES},
        [ADD_SPECIES] = {"Add a species", ".xml .seed"},
        [ADD_BRUSH] = {"Open a photograph of a leaf", IMAGES},
        [CHOOSE_VALUE] = {"Choose a file", ".xml .seed " MESHES " " IMAGES},
        [SAVE_AS] = {"Save as", ".xml"},
        [COMPILE] = {"Compile", ".seed .mesh"},
        [EXPORT] = {"Export", ".glb .obj"},
        [EXPORT_LADDER] = {"Export every LOD", ".glb .obj"},
    };
    browser *files = &work->files;
    files->title = errands[work->purpose].title;
    files->extensions = errands[work->purpose].extensions;
    files->writes = work->purpose >= SAVE_AS;
    if (work->tab == FOREST_TAB && work->purpose >= COMPILE) {
        files->extensions = work->purpose == COMPILE ? ".forest" : ".glb .csv";
    }
}

void browse(desk *work, errand purpose) {
    document *doc = current_document(work);
    if (purpose >= COMPILE && (work->output.thread || (work->tab == FOREST_TAB && !has_site(doc)))) {
        tell_failure(&work->board, work->output.thread ? "Wait until the last file has been written."
                                                       : "Open an aerial image first.");
        return;
    }
    browser *files = &work->files;
    work->purpose = purpose;
    describe_errand(work);
    enter_folder(files,
                 (doc->titled && files->writes ? path_beside(doc->path.text, "") : files->folder).text);
    const char *name = bough_file_name(doc->path.text);
    const char *dot = strrchr(name, '.');
    snprintf(files->name.text, sizeof files->name.text, "%.*s%.*s",
             (int)(dot ? (size_t)(dot - name) : strlen(name)), name, (int)strcspn(files->extensions, " "),
             files->extensions);
    if (!files->writes) {
        files->name.text[0] = '\0';
    }
    ask(work, WHICH_FILE, doc);
}

void browse_for_value(desk *work, const char *path, const char *name) {
    snprintf(work->value_element.text, sizeof work->value_element.text, "%s", path);
    work->value_name = name;
    browse(work, CHOOSE_VALUE);
}

static void save_to(desk *work, const char *path) {
    if (!save_document(work->subject, path)) {
        work->pending = NO_INTENT;
    }
    carry_on(work);
}

void save_current(desk *work) {
    document *doc = current_document(work);
    if (!doc->titled) {
        browse(work, SAVE_AS);
        return;
    }
    work->subject = doc;
    work->purpose = SAVE_AS;
    work->chosen = doc->path;
    end_gesture(doc);
    watch_document(doc);
    /* Someone else's changes are in the file, sound or not. */
    if (doc->disk != DISK_IN_STEP && doc->stamp != 0) {
        work->asked = REPLACE_FILE;
    } else {
        save_to(work, work->chosen.text);
    }
}

static void use_chosen(desk *work) {
    const char *path = work->chosen.text;
    work->asked = NO_QUESTION;
    if (work->purpose <= OPEN_IMAGE) {
        open_path(work, path);
    } else if (work->purpose == ADD_SPECIES) {
        add_species(work->subject, path);
    } else if (work->purpose == ADD_BRUSH) {
        add_brush(work->subject, 0, path);
    } else if (work->purpose == CHOOSE_VALUE) {
        choose_file(work->subject, work->value_element.text, work->value_name, path);
    } else if (work->purpose == SAVE_AS) {
        save_to(work, path);
    } else {
        bool garden = work->subject == &work->documents[IVY_DOCUMENT];
        work->order = (output_order){work->chosen, work->platform, work->variant,
                                     work->purpose == EXPORT_LADDER, garden};
        start_job(&work->output, 0, work->subject, write_output, &work->order);
        if (job_fault(&work->output)) {
            tell_failure(&work->board, "%s", job_fault(&work->output));
        }
    }
}

static void take_name(desk *work) {
    if (!settle_name(&work->files, &work->chosen)) {
        return;
    }
    if (work->files.writes && stamp_file(work->chosen.text) != 0) {
        work->asked = REPLACE_FILE;
    } else {
        use_chosen(work);
    }
}

void reply(desk *work, answer given) {
    if (work->asked == RELOAD_FILE) {
        (given == YES ? reload_document : keep_document)(work->subject);
        work->asked = NO_QUESTION;
    } else if (work->asked == SAVE_FIRST && given == NO) {
        work->given_up[work->subject - work->documents] = true;
        carry_on(work);
    } else if (given != YES) {
        work->asked = NO_QUESTION;
        work->pending = NO_INTENT;
    } else if (work->asked == SAVE_FIRST) {
        save_current(work);
    } else if (work->asked == WHICH_FILE) {
        take_name(work);
    } else if (work->asked == REPLACE_FILE) {
        use_chosen(work);
    }
}

bool watch_desk(desk *work) {
    bool changed = collect_job(&work->output);
    if (changed && work->output.failed) {
        tell_failure(&work->board, "%s", work->output.error.message);
    } else if (changed) {
        tell(&work->board, "Wrote %s", work->order.path.text);
    }
    for (int i = 0; work->asked == NO_QUESTION && i < DOCUMENT_COUNT; i++) {
        changed = watch_document(&work->documents[i]) || changed;
        if (work->documents[i].disk == DISK_CONFLICT) {
            ask(work, RELOAD_FILE, &work->documents[i]);
            changed = true;
        }
    }
    if (work->asked == NO_QUESTION && work->awaited.text[0] &&
        stamp_file(work->awaited.text) != work->awaited_stamp) {
        open_path(work, absolute_path(work->awaited.text).text);
        changed = true;
    }
    return changed;
}
