#include "server/api/input.h"
#include "server/api/routes.h"
#include "server/rooms/secrets.h"

#include <string.h>

static void after_adding(store_job *job)
{
    api_call *call = job->owner;
    if (call_refuse(call, refusal_of_store(job->status))) return;
    call_reply(call, json_pack("{ss ss ss}", "id", job->player.id, "token",
                               (const char *)call->state, "name", job->player.name));
}

void post_player(api_call *call)
{
    api *service = call->service;
    store_job job = {.kind = STORE_ADD_PLAYER};
    if (call_refuse(call, input_name(call->body, job.player.name)) ||
        call_refuse(call, api_ration(service, &service->sign_ups, call->request->address))) {
        return;
    }
    char *token = call_keep(call, SECRET_TOKEN_SIZE);
    if (!token) return;
    secret_token(token);
    secret_hash(token, job.player.token_hash);
    secret_id(job.player.id);
    call_store(call, job, after_adding);
}

static json_t *totals_json(const store_totals *totals)
{
    return json_pack("{sI sI sI sI sI}", "games", (json_int_t)totals->games, "wins",
                     (json_int_t)totals->wins, "completed", (json_int_t)totals->completed, "opened",
                     (json_int_t)totals->opened, "mines", (json_int_t)totals->mines);
}

static void after_totals(store_job *job)
{
    api_call *call = job->owner;
    if (call_refuse(call, refusal_of_store(job->status))) return;
    json_t *statistics = json_object();
    for (uint32_t i = 0; i < job->found.count; i++) {
        const store_totals *totals = &job->found.totals[i];
        json_object_set_new(statistics, totals->mode, totals_json(totals));
    }
    call_reply(call, json_pack("{ss ss so}", "id", call->player.id, "name", call->player.name,
                               "statistics", statistics));
}

void get_me(api_call *call)
{
    store_job job = {.kind = STORE_TOTALS};
    memcpy(job.query.player, call->player.id, sizeof job.query.player);
    call_store(call, job, after_totals);
}

static void after_renaming(store_job *job)
{
    if (!call_refuse(job->owner, refusal_of_store(job->status))) get_me(job->owner);
}

void post_me(api_call *call)
{
    if (call_refuse(call, input_name(call->body, call->player.name))) return;
    call_store(call, (store_job){.kind = STORE_RENAME_PLAYER, .player = call->player},
               after_renaming);
}
