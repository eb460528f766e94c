/* Editing, undoing and saving a document, and the questions that the desk asks. */
#include "documents.h"

#include "forge/app/desk.h"
#include "forge/document/curve.h"
#include "forge/document/dial.h"

#include <glob.h>
#include <stdio.h>
#include <sys/stat.h>

#define SAPLING(length)                                                                                      \
    "<!-- mine -->\n<tree>\n  <trunk  length='" length "'/> <!-- tall -->\n  <level "                        \
    "count=\"6\"/>\n</tree>\n"

static void a_drag_is_one_step_and_changes_one_value(void **state) {
    (void)state;
    open_text(SAPLING("9"));
    assert_true(set_number(&doc, "trunk", "length", 9.5));
    done(set_number(&doc, "trunk", "length", 10.1F));
    assert_string_equal(text_of(&doc), SAPLING("10.1"));
    assert_string_equal(undo_label(&doc), "Set length");
    assert_true(undo(&doc) && !is_modified(&doc) && !undo(&doc));
    assert_true(redo(&doc) && doc.read->species.trunk.length == 10.1F);
    assert_true(chmod("tree.xml", 0444) == 0 && !save_document(&doc, "tree.xml"));
    assert_file_holds("tree.xml", SAPLING("9"));
    done(chmod("tree.xml", 0644) == 0 && save_document(&doc, "tree.xml"));
    assert_file_holds("tree.xml", SAPLING("10.1"));
    assert_false(is_modified(&doc));
    assert_int_equal(count_files(), 1);
}

static void a_refused_value_changes_nothing(void **state) {
    (void)state;
    open_text(SAPLING("9"));
    assert_false(set_number(&doc, "level", "start", 1));
    assert_string_equal(board.text, "Set start: <level>: start is past end; it may be at most end");
    assert_true(set_number(&doc, "trunk", "count", 100000));
    end_gesture(&doc);
    assert_true(board.failed);
    assert_string_equal(text_of(&doc), SAPLING("9"));
    assert_null(undo_label(&doc));
}

static void the_last_of_a_pair_to_be_set_is_used(void **state) {
    (void)state;
    open_text(SAPLING("9"));
    done(set_number(&doc, "level", "spacing", 2));
    assert_holds(text_of(&doc), "<level spacing=\"2\"/>");
    element level = find_element(doc.read, "level");
    assert_string_equal(overruled_by(&level, find_param(level.section, "count")), "spacing");
    done(set_number(&doc, "level", "count", 6));
    assert_string_equal(text_of(&doc), SAPLING("9"));
}

static void random_edit(uint32_t key) {
    static const char *const paths[] = {
        "trunk", "level", "level[1]",   "level/leaves",      "roots",      "mesh",
        "bark",  "spray", "spray/leaf", "spray/twig/shoots", "spray/twig", "lod"};
    const char *path = paths[bough_hash_pair(key, 1) % BOUGH_COUNT_OF(paths)];
    element item = find_element(doc.read, path);
    const bough_param *param = &item.section->params[bough_hash_pair(key, 2) % item.section->param_count];
    uint32_t kind = bough_hash_pair(key, 3) % 8;
    element_path added;
    if (item.max_count > 0 && (kind == 0 || !item.object)) {
        add_element(&doc, path, &added);
    } else if (item.max_count > 0 && kind == 1) {
        remove_element(&doc, path);
    } else if (has_seeds(&item) && kind == 2) {
        reseed_element(&doc, path, key);
    } else if (param->type <= BOUGH_PARAM_INTEGER && kind > 3) {
        set_number(&doc, path, param->name,
                   dragged_value(param, param->initial[0], bough_hash(key) % 60 - 30.0));
    } else {
        change_param(&doc, path, &(param_change){.param = param});
    }
    end_gesture(&doc);
}

static void any_edits_undo_and_redo_to_the_same_bytes(void **state) {
    (void)state;
    for (uint32_t trial = 0; trial < 4; trial++) {
        open_text(SAPLING("9"));
        for (uint32_t step = 0; step < 40; step++) {
            random_edit(bough_hash_pair(trial, step));
        }
        bough_bytes last = copy_text(&doc.text);
        assert_holds(text_of(&doc), "<!-- tall -->");
        assert_in_range(doc.undos.count, 10, 40);
        while (undo(&doc)) {
        }
        assert_string_equal(text_of(&doc), SAPLING("9"));
        while (redo(&doc)) {
        }
        assert_string_equal(text_of(&doc), bough_bytes_text(&last));
        bough_bytes_release(&last);
    }
}

static void curve_points_stay_in_order_and_in_range(void **state) {
    (void)state;
    open_text(SAPLING("9"));
    param_change curve = {
        find_param(find_element(doc.read, "trunk").section, "noise_curve"), NULL, 2, {0, 1}};
    assert_int_equal(add_curve_point(&curve, 1.2, 99), 1);
    assert_int_equal(add_curve_point(&curve, 0.333, 0.5), 1);
    assert_int_equal(add_curve_point(&curve, 0.331, 0.7), -1);
    move_curve_point(&curve, 1, 2, -1);
    done(change_param(&doc, "trunk", &curve));
    assert_holds(text_of(&doc), "noise_curve='0:1 0.99:0 1:4'");
    for (int i = 0; i < 3; i++) {
        delete_curve_point(&curve, 0);
    }
    done(change_param(&doc, "trunk", &curve));
    assert_holds(text_of(&doc), "noise_curve='4'");
}

static void numbers_are_typed_as_people_write_them(void **state) {
    (void)state;
    open_text(SAPLING("9"));
    param_change change = {.param = find_param(find_element(doc.read, "trunk").section, "length")};
    assert_true(type_value(&change, " 12,5 m", &board) && change.values[0] == 12.5);
    assert_false(type_value(&change, "900", &board));
    assert_holds(board.text, "allowed is 0 to 200 m");
}

static uint64_t look_of(const document *any, const char *part) {
    element item = find_element(any->read, part);
    char *file = (char *)bough_param_text(item.section->params, item.object);
    file[0] = '\0';
    return fingerprint_values(item.section, item.object);
}

static void a_copy_of_any_shipped_species_needs_no_other_file(void **state) {
    (void)state;
    glob_t species;
    document original = {.board = &board};
    assert_int_equal(glob(SHIPPED("species/*.xml"), 0, NULL, &species), 0);
    for (size_t i = 0; i < species.gl_pathc; i++) {
        assert_true(open_copy(&doc, species.gl_pathv[i], NULL) &&
                    open_document(&original, species.gl_pathv[i], NULL));
        assert_true(!doc.titled && !is_modified(&doc));
        assert_null(strstr(text_of(&doc), " file="));
        assert_true(look_of(&doc, "bark") == look_of(&original, "bark"));
        assert_true(look_of(&doc, "spray") == look_of(&original, "spray"));
    }
    release_document(&original);
    globfree(&species);
}

static void files_are_still_found_from_another_folder(void **state) {
    (void)state;
    assert_true(mkdir("art", 0700) == 0 && mkdir("game", 0700) == 0);
    save_text("art/spray.xml", "<spray><leaf image='leaf.png'/></spray>");
    open_text("<tree><spray file='art\\spray.xml'/></tree>");
    done(set_number(&doc, "spray/leaf", "length", 0.2));
    assert_file_holds("art/spray.xml", "<spray><leaf image='leaf.png'/></spray>");
    assert_false(save_document(&doc, "art/spray.xml"));
    done(save_document(&doc, "game/mine.xml"));
    assert_holds(text_of(&doc), "file='../art/spray.xml'");
    assert_holds(text_of(&doc), "image=\"../art/leaf.png\"");
    assert_true(undo(&doc));
    assert_string_equal(text_of(&doc), "<tree><spray file='../art/spray.xml'/></tree>");
}

static void a_changed_file_reloads_unless_work_would_be_lost(void **state) {
    (void)state;
    open_text(SAPLING("9"));
    assert_false(watch_document(&doc));
    save_text("tree.xml", SAPLING("10"));
    assert_true(watch_document(&doc) && !is_modified(&doc) && doc.read->species.trunk.length == 10);
    save_text("tree.xml", SAPLING("ten"));
    assert_true(watch_document(&doc) && doc.disk == DISK_BROKEN && doc.read->species.trunk.length == 10);
    assert_holds(doc.fault.message, "tree.xml:3: <trunk> length=\"ten\"");
    done(set_number(&doc, "trunk", "length", 11));
    save_text("tree.xml", SAPLING("12"));
    assert_true(watch_document(&doc) && doc.disk == DISK_CONFLICT && doc.read->species.trunk.length == 11);
    reload_document(&doc);
    assert_string_equal(text_of(&doc), SAPLING("12"));
    assert_true(undo(&doc) && doc.read->species.trunk.length == 11);
}

static desk work;

static void type_name(const char *name) {
    assert_int_equal(work.asked, WHICH_FILE);
    snprintf(work.files.name.text, sizeof work.files.name.text, "%s", name);
    reply(&work, YES);
}

static void quitting_asks_about_each_unsaved_document(void **state) {
    (void)state;
    assert_true(open_desk(&work, NULL));
    assert_true(set_number(&work.documents[TREE_DOCUMENT], "trunk", "length", 11));
    assert_true(set_number(&work.documents[FOREST_DOCUMENT], "placement", "spacing", 11));
    ask_to_quit(&work);
    reply(&work, CANCEL);
    assert_true(!work.quits && work.asked == NO_QUESTION);
    save_text("taken.xml", "precious");
    ask_to_quit(&work);
    reply(&work, YES);
    type_name("missing/mine");
    assert_holds(work.files.complaint.text, "no such folder");
    type_name("taken");
    assert_int_equal(work.asked, REPLACE_FILE);
    reply(&work, CANCEL);
    assert_file_holds("taken.xml", "precious");
    ask_to_quit(&work);
    reply(&work, YES);
    type_name(" 'my oak' ");
    assert_true(work.asked == SAVE_FIRST && work.tab == FOREST_TAB && !work.quits);
    reply(&work, NO);
    assert_true(work.quits);
    assert_file_holds("my oak.xml", text_of(&work.documents[TREE_DOCUMENT]));
    close_desk(&work);
}

static void a_broken_file_opens_once_mended_and_is_not_saved_over(void **state) {
    (void)state;
    assert_true(open_desk(&work, NULL));
    save_text("tree.xml", SAPLING("ten"));
    open_path(&work, "tree.xml");
    assert_string_equal(current_document(&work)->read->species.name, "Oak");
    assert_holds(work.awaited_fault.message, "tree.xml:3:");
    save_text("tree.xml", SAPLING("10"));
    assert_true(watch_desk(&work) && current_document(&work)->titled && !work.awaited.text[0]);
    save_text("tree.xml", "<tree> half typed");
    save_current(&work);
    assert_int_equal(work.asked, REPLACE_FILE);
    assert_file_holds("tree.xml", "<tree> half typed");
    reply(&work, YES);
    assert_file_holds("tree.xml", SAPLING("10"));
    assert_int_equal(remove("tree.xml"), 0);
    assert_true(watch_desk(&work) && has_unsaved_work(current_document(&work)));
    close_desk(&work);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        document_test(a_drag_is_one_step_and_changes_one_value),
        document_test(a_refused_value_changes_nothing),
        document_test(the_last_of_a_pair_to_be_set_is_used),
        document_test(any_edits_undo_and_redo_to_the_same_bytes),
        document_test(curve_points_stay_in_order_and_in_range),
        document_test(numbers_are_typed_as_people_write_them),
        document_test(a_copy_of_any_shipped_species_needs_no_other_file),
        document_test(files_are_still_found_from_another_folder),
        document_test(a_changed_file_reloads_unless_work_would_be_lost),
        document_test(quitting_asks_about_each_unsaved_document),
        document_test(a_broken_file_opens_once_mended_and_is_not_saved_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
