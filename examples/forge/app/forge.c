#include "forge/app/forge.h"

bool open_forge(forge *editor, desk *work, bough_error *error) {
    editor->work = work;
    editor->lod_tab.wanted = AUTOMATIC_LOD;
    open_wind_view(&editor->wind_tab);
    open_forest_view(&editor->forest_tab);
    return open_studio(&editor->room, &work->board, error) &&
           open_specimen(&editor->tree, &work->documents[TREE_DOCUMENT], error) &&
           open_specimen(&editor->ivy, &work->documents[IVY_DOCUMENT], error) &&
           open_tree_view(&editor->tree_tab, error) && open_leaf_view(&editor->leaves_tab, error) &&
           open_ivy_view(&editor->ivy_tab, error);
}

void close_forge(forge *editor) {
    close_forest_view(&editor->forest_tab);
    close_ivy_view(&editor->ivy_tab);
    close_leaf_view(&editor->leaves_tab);
    release_canvas(&editor->wind_tab.paper);
    close_lod_view(&editor->lod_tab);
    close_tree_view(&editor->tree_tab);
    close_specimen(&editor->ivy);
    close_specimen(&editor->tree);
    close_studio(&editor->room);
}

bool is_baking(const forge *editor) {
    return editor->tree.bakes[0].task.thread || editor->tree.bakes[1].task.thread ||
           editor->ivy.bakes[0].task.thread || editor->ivy.bakes[1].task.thread ||
           editor->lod_tab.bake.thread || editor->ivy_tab.loading.thread ||
           editor->forest_tab.wood.task.thread || editor->forest_tab.dressing.thread;
}

specimen *current_specimen(forge *editor) {
    const document *doc = current_document(editor->work);
    return doc == editor->tree.doc ? &editor->tree : doc == editor->ivy.doc ? &editor->ivy : NULL;
}

bool tend_forge(forge *editor) {
    desk *work = editor->work;
    work->variant = editor->tree.variant;
    bool news = watch_desk(work);
    specimen *plant = current_specimen(editor);
    if (!plant) {
        return tend_forest(&editor->forest_tab, current_document(work)) || news;
    }
    news = dress_specimen(plant) || news;
    return (work->tab == LOD_TAB && tend_lods(&editor->lod_tab, plant)) ||
           (work->tab == IVY_TAB && tend_host(&editor->ivy_tab, plant->doc)) || news;
}

typedef struct named_job {
    const job *task;
    const char *activity;
} named_job;

#define MOST_JOBS 3

static size_t current_jobs(forge *editor, named_job jobs[MOST_JOBS]) {
    const specimen *plant = current_specimen(editor);
    const forest_view *forest = &editor->forest_tab;
    if (!plant) {
        jobs[0] = (named_job){&forest->wood.task, forest->wood.surveying ? "Finding trees" : "Placing trees"};
        jobs[1] = (named_job){&forest->dressing, "Baking the species"};
        return has_site(current_document(editor->work)) ? 2 : 0;
    }
    jobs[0] = (named_job){&plant->bakes[0].task, "Baking bark"};
    jobs[1] = (named_job){&plant->bakes[1].task, "Painting leaves"};
    jobs[2] = editor->work->tab == LOD_TAB ? (named_job){&editor->lod_tab.bake, "Baking levels of detail"}
                                           : (named_job){&editor->ivy_tab.loading, "Loading the mesh"};
    return editor->work->tab == LOD_TAB || editor->work->tab == IVY_TAB ? 3 : 2;
}

const char *current_activity(forge *editor) {
    named_job jobs[MOST_JOBS];
    size_t count = current_jobs(editor, jobs);
    for (size_t i = 0; !editor->work->output.thread && i < count; i++) {
        if (jobs[i].task->thread) {
            return jobs[i].activity;
        }
    }
    return editor->work->output.thread ? "Writing the file" : NULL;
}

const char *current_fault(forge *editor) {
    const document *doc = current_document(editor->work);
    if (editor->work->awaited.text[0]) {
        return editor->work->awaited_fault.message;
    }
    if (doc->disk == DISK_BROKEN) {
        return doc->fault.message;
    }
    named_job jobs[MOST_JOBS];
    size_t count = current_jobs(editor, jobs);
    for (size_t i = 0; i < count; i++) {
        if (job_fault(jobs[i].task)) {
            return job_fault(jobs[i].task);
        }
    }
    return NULL;
}

void end_gestures(forge *editor) {
    for (int i = 0; i < DOCUMENT_COUNT; i++) {
        end_gesture(&editor->work->documents[i]);
    }
}
