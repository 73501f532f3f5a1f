/* The jobs on players and claims. */
#include "server/store/task.h"

static void succeed(void *context, const db_value *row)
{
    (void)row;
    ((store_task *)context)->job->status = STORE_OK;
}

static void add_player(store_task *task)
{
    const store_player *player = &task->job->player;
    task->job->status = STORE_BEHIND;
    DB_READ(task->db, SQL_ADD_PLAYER, succeed, task, db_text(player->id), db_text(player->name),
            db_bytes(player->token_hash, sizeof player->token_hash));
}

const task_steps ADD_PLAYER_STEPS = {add_player, NULL};

static void read_player(void *context, const db_value *row)
{
    store_job *job = ((store_task *)context)->job;
    db_copy_text(job->player.id, sizeof job->player.id, row[0]);
    db_copy_text(job->player.name, sizeof job->player.name, row[1]);
    job->status = STORE_OK;
}

static void find_player(store_task *task)
{
    const store_player *player = &task->job->player;
    task->job->status = STORE_MISSING;
    DB_READ(task->db, SQL_FIND_PLAYER, read_player, task,
            db_bytes(player->token_hash, sizeof player->token_hash));
}

const task_steps FIND_PLAYER_STEPS = {find_player, NULL};

static void rename_player(store_task *task)
{
    const store_player *player = &task->job->player;
    task->job->status = STORE_MISSING;
    DB_READ(task->db, SQL_RENAME_PLAYER, succeed, task, db_text(player->id), db_text(player->name));
}

const task_steps RENAME_PLAYER_STEPS = {rename_player, NULL};

static void read_claim(void *context, const db_value *row)
{
    task_read_blob(context, row);
    succeed(context, row);
}

static void claim(store_task *task)
{
    store_job *job = task->job;
    const db_value key = db_text(job->claim.key);
    const store_bytes value = job->claim.value;
    job->status = STORE_MISSING;
    if (value.size > 0) {
        DB_WRITE(task->db, SQL_ADD_CLAIM, key, db_bytes(value.bytes, value.size),
                 db_time(job->claim.expires_ms));
    }
    DB_READ(task->db, SQL_FIND_CLAIM, read_claim, task, key);
}

const task_steps CLAIM_STEPS = {claim, NULL};
