/* What the choice of columns is worth in two-player Whatnot, over more games than Python has time for.

   whatnot_columns WEIGHTS DEALS P1 P2 P3 P4 P5

   Both seats are the trainer's player, with the expert's network and a simpler search. One of them adds so many
   points to each column, so "99 0 0 0 0" is "always column 1". Each deal is played from both seats. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../training/dice.h"
#include "../training/whatnot_features.h"
#include "../training/whatnot_network.h"
#include "../training/whatnot_table.h"
#include "../training/whatnot_turn.h"

typedef struct { double sum, squares; } Tally;

/* The score, then the blank tokens, then the nearest pawn. */
static int standing(int who) {
    int blanks = 0, nearest = 0;
    for (int line = 0; line < 7; line++) {
        int seen = 0, length = line < 4 ? 3 : 4;
        for (int n = 0; n < length; n++)
            seen |= 1 << (line < 4 ? type_of(table.cabinets[who][3 * line + n]) : colour_of(table.cabinets[who][3 * n + line - 4]));
        blanks += __builtin_popcount(seen) > 1 && __builtin_popcount(seen) < length;
    }
    while (table.columns[nearest] != who) nearest++;
    return table.score[who] * 64 + blanks * 8 - nearest;
}

static void play(long deal) {
    dice_state = deal << 32, set_up(2);
    for (int turn = 0; turn < 12; turn++) {
        Inputs inputs;
        float value;
        dice_state = deal << 32 | (turn + 1) << 16; /* so that games which part still share some luck */
        seat = table.landscape[next_space()];
        survey(), weigh_curios();
        Plan plan = try_turn(0, 0, &value);
        for (int i = 0; i < 2; i++) table.cabinets[seat][plan.cell[i]] = plan.tile[i];
        table.score[seat] = describe(table.cabinets[seat], &inputs) + table.dips[seat] + table.contested[seat];
        claim_cards(seat, &setting.supply);
    }
}

static void count(Tally *tally, double sample) { tally->sum += sample, tally->squares += sample * sample; }

static void report(const char *name, Tally tally, long deals) {
    double mean = tally.sum / deals, reach = 1.96 * sqrt((tally.squares / deals - mean * mean) / (deals - 1));
    printf("%s %.2f (%.2f to %.2f)\n", name, mean, mean - reach, mean + reach);
}

int main(int argc, char **argv) {
    long deals = argc == 8 ? atol(argv[2]) : 0;
    if (deals < 2) return fprintf(stderr, "usage: whatnot_columns WEIGHTS DEALS P1 P2 P3 P4 P5\n"), 2;
    load_network(argv[1]);
    Tally wins = {0}, margins = {0}, scores = {0};
    for (long deal = 1; deal <= deals; deal++) {
        double won = 0, margin = 0, score = 0;
        for (int who = 0; who < 2; who++) {
            for (int c = 0; c < 5; c++) leanings[who][c] = atof(argv[3 + c]), leanings[!who][c] = 0;
            play(deal);
            won += 50 * (standing(who) > standing(!who));
            margin += (table.score[who] - table.score[!who]) / 2.0, score += table.score[who] / 2.0;
        }
        count(&wins, won), count(&margins, margin), count(&scores, score);
    }
    report("wins, %", wins, deals), report("margin", margins, deals), report("score", scores, deals);
    return 0;
}
