/* Learns what a Whatnot cabinet is worth, by self-play at every table size.

   whatnot SEED GAMES FILE    train, and write the weights
   whatnot SEED GAMES         play untrained, and print each turn's position and inputs, and each game

   The value is a seat's points still to come, less its rivals' mean points still to come from Curiosity
   cards and the landscape. Those are the points that seats compete for, so it learns to race and to deny. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dice.h"
#include "whatnot_features.h"
#include "whatnot_network.h"
#include "whatnot_table.h"
#include "whatnot_turn.h"

enum { TURNS = 6, MEMORY = 1 << 22, REPLAYS = 10, BATCH = 1024, WARM_UP = 100, COOLING = 2000, REPORT = 16000 };
/* A turn is tried several times for its target. In solo the tries take in the Rival too, so more of them pay. */
enum { SOLO_TRIES = 6, TRIES = 3 };
static const float RATE = 3e-3f, STRAY_COLUMN = 0.06f, STRAY_PLAN = 0.5f, STRAY_CELL = 0.12f;
/* Half-finished turns and waiting seats are learnt from less often: their targets are noisier. */
static const float HALF_TURNS = 0.2f, GLIMPSES = 0.1f;
/* Their weight in learning, and that of every target which rivals' turns have had a say in. */
static const float NOISY = 0.3f;
static const float UNKNOWN = -999;
static const int SIZES[16] = {1, 1, 2, 1, 1, 1, 3, 1, 2, 1, 1, 2, 1, 4, 1, 2};

enum { WHOLE_TURN, HALF_TURN, GLIMPSE };
typedef struct { Inputs inputs; float target, ceded, weight; } Sample;
/* A position that waits for its target. `turn` is the seat's next, and `banked` is already certain. */
typedef struct { Inputs inputs; int seat, turn, kind; float banked, ceded; } Seen;
/* What a seat's position was worth before a turn: over all the tries, and in the one that was played. */
typedef struct { float mean, played; } Worth;

static Seen seen[4 * TURNS * 3];
static Worth worths[4][TURNS + 1];
static int seen_count, straying, printing;
static Sample *memory;
static long remembered;

/* ---- Printing, for the tests that the bot sees the same and that the engine plays the same */

static void print_numbers(const char *name, const int *numbers, int count) {
    printf("\"%s\": [", name);
    for (int i = 0; i < count; i++) printf(i ? ", %d" : "%d", numbers[i]);
    printf("], ");
}

static void print_position(const Inputs *inputs, int points) {
    int cells[48], listed[MAX_FEATURES];
    for (int i = 0; i < 12 * table.players; i++) cells[i] = table.cabinets[i / 12][i % 12];
    for (int i = 0; i < inputs->features.count; i++) listed[i] = inputs->features.at[i];
    printf("{");
    print_numbers("cells", cells, 12 * table.players), print_numbers("bag", likely, TILES);
    print_numbers("cards", table.card, table.cards), print_numbers("features", listed, inputs->features.count);
    print_numbers("landscape", table.landscape, 5), print_numbers("columns", table.columns, 5);
    printf("\"needs\": [");
    for (int n = 0; n < 10; n++) {
        const Need *need = &inputs->needs[n / 5][n % 5];
        for (int i = 0; i < need->count; i++) printf(i ? ", %d" : n ? "], [%d" : "[%d", need->at[i]);
    }
    printf("]], \"seat\": %d, \"round\": %d, \"wonder\": %d, \"points\": %d}\n", seat, table.round, table.wonder, points);
}

static void print_game(const int *dealt) {
    static const char *NAMES[KINDS] = {"draw", "rival", "column", "discard", "take", "place"};
    printf("{");
    for (int kind = 0; kind < KINDS; kind++) {
        int listed[sizeof table.logs->at];
        for (int i = 0; i < table.logs[kind].count; i++) listed[i] = table.logs[kind].at[i];
        print_numbers(NAMES[kind], listed, table.logs[kind].count);
    }
    print_numbers("curiosity", dealt, 5), print_numbers("scores", table.score, table.players);
    print_numbers("bag", table.bag, TILES), print_numbers("discards", table.discards, TILES);
    printf("\"wonder\": [%d]}\n", table.wonder);
}

/* ---- Self-play */

/* Notes the seat's position, and returns the points of its cabinet. */
static int see(int turn, int kind) {
    Seen *s = &seen[seen_count++];
    survey();
    int points = describe(table.cabinets[seat], &s->inputs);
    s->seat = seat, s->turn = turn, s->kind = kind, s->banked = banked(seat) + points, s->ceded = ceded(seat);
    if (printing) print_position(&s->inputs, points);
    return points;
}

static int strays(float chance) { return straying && uniform() < chance; }

static void play_turn(int *taken) {
    if (table.players > 1) next_space();
    Table before = table;
    int space = next_space(), mover = seat = table.landscape[space];
    Worth *worth = &worths[seat][taken[seat]];
    int tries = !taken[seat] ? 0 : table.players == 1 ? SOLO_TRIES : TRIES;
    if (uniform() < GLIMPSES) seat = below(table.players), see(taken[seat], GLIMPSE), seat = mover;
    Table real = table;

    /* Every try shares these gains, so they must count a card that the Rival has only just taken. */
    table.cards = before.cards, memcpy(table.card, before.card, sizeof table.card);
    table.landscape[space] = NOBODY, table.columns[any_column()] = seat;
    survey();
    weigh_curios();
    float value, total = 0;
    for (int n = 0; n < tries; n++) table = before, try_turn(0, 0, &value), total += value;

    int strays_column = strays(STRAY_COLUMN);
    table = real;
    Plan plan = try_turn(strays_column, strays(STRAY_PLAN), &value);
    worth->played = strays_column ? UNKNOWN : value;
    worth->mean = !tries ? UNKNOWN : strays_column ? total / tries : (total + value) / (tries + 1);

    int8_t *cabinet = table.cabinets[seat];
    int first = below(2);
    if (strays(STRAY_CELL))
        do plan.cell[first] = below(12); while (cabinet[plan.cell[first]] != EMPTY || plan.cell[0] == plan.cell[1]);
    taken[seat]++, note(PLACED, plan.cell[0]), note(PLACED, plan.cell[1]);
    cabinet[plan.cell[first]] = plan.tile[first];
    if (uniform() < HALF_TURNS) see(taken[seat], HALF_TURN);
    cabinet[plan.cell[!first]] = plan.tile[!first];
    table.score[seat] = see(taken[seat], WHOLE_TURN) + table.dips[seat] + table.contested[seat];
    claim_cards(seat, &setting.supply);
}

static void play_game(int players) {
    int taken[4] = {0}, dealt[5];
    set_up(players), seen_count = 0, memcpy(dealt, table.card, sizeof dealt);
    for (int turn = 0; turn < players * TURNS; turn++) play_turn(taken);
    if (printing) print_game(dealt);
    for (seat = 0; seat < players; seat++) worths[seat][TURNS].mean = worths[seat][TURNS].played = table.score[seat] - ceded(seat);
}

/* ---- Learning */

static void remember_game(void) {
    for (const Seen *s = seen; s < seen + seen_count; s++) {
        Worth worth = worths[s->seat][s->turn];
        float target = s->kind == GLIMPSE ? worth.played : worth.mean;
        float weight = table.players == 1 && s->kind == WHOLE_TURN ? 1 : NOISY;
        if (target != UNKNOWN) memory[remembered++ % MEMORY] = (Sample){s->inputs, target - s->banked, ceded(s->seat) - s->ceded, weight};
    }
}

/* One step on samples from the latest third of all, since older targets came from a worse network.
   Returns the mean squared error. */
static float learn_batch(float rate) {
    const Sample *batch[BATCH];
    float error = 0;
    for (int n = 0; n < BATCH; n++) batch[n] = &memory[(remembered - 1 - below(min(remembered / 3, MEMORY))) % MEMORY];
    for (int n = 0; n < BATCH; n++) {
        for (size_t at = 0; at < sizeof(Sample); at += 64) __builtin_prefetch((const char *)batch[(n + 1) % BATCH] + at);
        error += add_gradient(&batch[n]->inputs, batch[n]->target, batch[n]->ceded, batch[n]->weight);
    }
    descend(rate);
    return error / BATCH;
}

static void train(long games, const char *path) {
    long steps = 0, solos = 0, batches = 0;
    double error = 0, solo_score = 0;
    memory = malloc(MEMORY * sizeof(Sample));
    for (long game = 0; game < games; game++) {
        straying = game / 16 % 2; /* half the games stray, so that poor cabinets are judged well too */
        play_game(SIZES[game % 16]);
        remember_game();
        if (table.players == 1 && !straying) solos++, solo_score += table.score[0];
        for (; steps < REPLAYS * remembered / BATCH; steps++, batches++)
            error += learn_batch(RATE * fminf((steps + 1.0f) / WARM_UP, 1) / sqrtf(1 + (float)steps / COOLING) * (games - game) / games);
        if ((game + 1) % REPORT && game + 1 < games) continue;
        printf("%ld games: solo mean %.2f, error %.3f\n", game + 1, solo_score / solos, sqrt(error / batches));
        fflush(stdout);
        error = solo_score = batches = solos = 0;
        save_network(path);
    }
}

int main(int argc, char **argv) {
    if (argc < 3) return fprintf(stderr, "usage: whatnot SEED GAMES [FILE]\n"), 2;
    long games = atol(argv[2]);
    dice_state = atol(argv[1]), printing = argc == 3;
    start_network();
    if (!printing) train(games, argv[3]);
    for (long game = 0; printing && game < games; game++) straying = game / 16 % 2, play_game(SIZES[game % 16]);
    return 0;
}
