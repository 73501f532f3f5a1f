/* Fits the network's weights to examples, by Adam's method of gradient descent. */
#ifndef DEMINE_TOOLS_LEARNER_H
#define DEMINE_TOOLS_LEARNER_H

#include "solver/guess/network.h"

typedef struct example {
    float features[DM_FEATURE_COUNT];
    float chance; /* of winning */
    float trust;  /* up to 1: less for a noisy chance */
} example;

typedef struct learner {
    float weights[DM_WEIGHT_COUNT];
    float settled[DM_WEIGHT_COUNT]; /* a running mean of the weights, which is less noisy */
    float slopes[DM_WEIGHT_COUNT], squares[DM_WEIGHT_COUNT]; /* running means too */
    example *examples;                                       /* the latest, in a ring */
    uint64_t example_count;
    dm_random random;
} learner;

/* Starts from random weights, the same every time. */
void learner_init(learner *state);
void learner_release(learner *state);

void learner_add(learner *state, const dm_features *features, double chance, float trust);

/* Learns from `count` draws among the later examples. Returns their root mean square error. */
double learner_study(learner *state, uint64_t count, float rate);

#endif
