#include "learner.h"

#include "settings.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_EXAMPLES = 1 << 20, RECENT_SHARE = 4, BATCH = 256 };

void learner_init(learner *state)
{
    *state = (learner){.examples = malloc(MOST_EXAMPLES * sizeof(example)),
                       .random = dm_random_seeded(1)};
    require(state->examples ? DEMINE_OK : DEMINE_NO_MEMORY);
    for (size_t i = 0; i < DM_WEIGHT_COUNT; i++) {
        const float noise = (float)dm_random_below(&state->random, 2001) / 1000 - 1;
        state->weights[i] = noise * (i < DM_LAST_WEIGHTS ? 0.25F : 0.02F);
        state->settled[i] = state->weights[i];
        state->squares[i] = 0.1F;
    }
}

void learner_release(learner *state)
{
    free(state->examples);
}

void learner_add(learner *state, const dm_features *features, double chance, float trust)
{
    example *added = &state->examples[state->example_count++ % MOST_EXAMPLES];
    memcpy(added->features, features->of, sizeof added->features);
    added->chance = (float)chance;
    added->trust = trust;
}

static DM_SPECIALISED void add_layer_slopes(float *restrict slopes, const float *inputs,
                                            size_t input_count, const float *restrict errors,
                                            size_t width)
{
    for (size_t i = 0; i <= input_count; i++) {
        const float input = i < input_count ? inputs[i] : 1;
        if (input == 0) continue;
        for (size_t j = 0; j < width; j++) slopes[i * width + j] += input * errors[j];
    }
}

/* The loss is Poisson's, whose slope by the logarithm of the estimate is simply the error. */
static float add_slopes(const float *weights, const example *given, float *slopes)
{
    dm_activity activity;
    const float error =
        given->trust * (dm_network_run(weights, given->features, &activity) - given->chance);
    float second[DM_SECOND_WIDTH], first[DM_FIRST_WIDTH] = {0};
    for (size_t j = 0; j < DM_SECOND_WIDTH; j++) {
        second[j] = activity.last[j] > 0 ? error * weights[DM_LAST_WEIGHTS + j] : 0;
    }
    for (size_t i = 0; i < DM_FIRST_WIDTH; i++) {
        const float *row = weights + DM_SECOND_WEIGHTS + i * DM_SECOND_WIDTH;
        if (activity.first[i] == 0) continue;
        for (size_t j = 0; j < DM_SECOND_WIDTH; j++) first[i] += row[j] * second[j];
    }
    add_layer_slopes(slopes + DM_LAST_WEIGHTS, activity.last, DM_LAST_INPUTS, &error, 1);
    add_layer_slopes(slopes + DM_SECOND_WEIGHTS, activity.first, DM_FIRST_WIDTH, second,
                     DM_SECOND_WIDTH);
    add_layer_slopes(slopes, given->features, DM_FEATURE_COUNT, first, DM_FIRST_WIDTH);
    return error;
}

static void descend(learner *state, const float *slopes, float rate)
{
    for (size_t i = 0; i < DM_WEIGHT_COUNT; i++) {
        /* The constant keeps the means of an idle weight from becoming denormal, which is slow. */
        const float slope = slopes[i] + 1e-12F;
        state->slopes[i] += 0.1F * (slope - state->slopes[i]);
        state->squares[i] += 0.002F * (slope * slope - state->squares[i]);
        state->weights[i] -= rate * state->slopes[i] / (sqrtf(state->squares[i]) + 1e-3F);
        state->settled[i] += 4 * rate * (state->weights[i] - state->settled[i]);
    }
}

double learner_study(learner *state, uint64_t count, float rate)
{
    /* Older examples were judged by a poorer network, and would hold this one back. */
    const uint64_t share = state->example_count / RECENT_SHARE + 1;
    const uint32_t recent = share < MOST_EXAMPLES ? (uint32_t)share : MOST_EXAMPLES;
    double squares = 0;
    uint64_t done = 0;
    for (; done < count; done += BATCH) {
        float slopes[DM_WEIGHT_COUNT] = {0};
        for (uint32_t i = 0; i < BATCH; i++) {
            const uint64_t index =
                state->example_count - 1 - dm_random_below(&state->random, recent);
            const float error =
                add_slopes(state->weights, &state->examples[index % MOST_EXAMPLES], slopes);
            squares += error * error;
        }
        descend(state, slopes, rate);
    }
    return sqrt(squares / (double)done);
}
