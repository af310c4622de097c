/* A seeded generator (SplitMix64), so that a training run can be repeated. */
#include <stdint.h>

static uint64_t dice_state;

static inline uint32_t roll(void) {
    uint64_t z = dice_state += 0x9E3779B97F4A7C15ull;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9ull;
    z = (z ^ z >> 27) * 0x94D049BB133111EBull;
    return (z ^ z >> 31) >> 32;
}

static inline int below(int limit) { return (uint64_t)roll() * limit >> 32; }
static inline float uniform(void) { return roll() / 4294967296.0f; }
static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }
