/* Learns a seat's chance of winning between rounds of Wunderkammer, and how its rivals bid and pick.

   wunderkammer train FILE PLAYERS PAYMENT SEED GAMES    learn that table's part of the file
   wunderkammer show  FILE PLAYERS PAYMENT SEED GAMES    print games, with the learner's chances, as JSON

   Three players with `winner` paying start from nothing, and every other table from their weights. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dice.h"
#include "wunderkammer_table.h"
#include "wunderkammer_model.h"
#include "wunderkammer_features.h"
#include "wunderkammer_search.h"
#include "wunderkammer_league.h"
#include "wunderkammer_learning.h"

enum { FIRST_SETTING = 2 };
static const float LAMBDA = 0.5f, WHIMS = 0.02f, LOSSES = 0.1f, REHEARSALS = 4;

static int training, showing, patience;

/* Prints a step in the engine's notation, with the chance of winning if the learner chose it. */
static void show(const char *verb, const char *rest, float chance) {
    if (showing) printf(chance < -1 ? "[\"%s%s\"], " : "[\"%s%s\", %f], ", verb, rest, chance);
}

static void show_number(const char *verb, int number, float chance) {
    char text[16];
    if (showing) sprintf(text, " %d", number), show(verb, text, chance);
}

static void show_bid(int cards, float chance) {
    char text[24] = "", *end = text;
    for (int kind = 0; showing && kind < 4; kind++)
        for (int n = count_of(cards, kind); n--;) end += sprintf(end, end == text ? " %d" : "+%d", DENOMINATIONS[kind]);
    show(cards ? "bid" : "pass", text, chance);
}

static void hold_auction(void) {
    while (table.bidders > 1) {
        int seat = table.turn, cards = cards_for(&table, table.high + 1);
        float chance = -9;
        if (cards) {
            if (!styles[seat].learns) cards = styled_bid();
            else if (training && !seat && uniform() < WHIMS) cards = below(2) ? cards_for(&table, table.high + 1 + below(6)) : 0;
            else think_as(seat), cards = learner_bid(patience, styles[seat].error, &chance);
            if (training && seat) remember_bid(cards > 0);
        }
        show_bid(cards, chance);
        table = cards ? after_bid(table, cards) : after_pass(table);
    }
}

static void curate(void) {
    int picks[SEATS] = {-1, -1, -1, -1, -1};
    for (int rank = 0; rank < players; rank++) {
        int seat = table.order[rank], taken = taken_by(picks);
        float chance = -9;
        think_as(seat);
        picks[seat] = styles[seat].learns ? learner_pick(rank, picks, &chance) : styled_pick(seat, taken);
        if (training && seat) learn_taste(seat, taken, picks[seat]);
        show_number("pick", offer[picks[seat]], chance);
    }
    for (int rank = 0; rank < players; rank++) {
        int seat = table.order[rank], i = picks[seat], end = styles[seat].learns ? placings[seat][i].end : liked_end[seat][i];
        if (ends[seat][0]) show("place", end ? " right" : " left", -9);
        place(seat, offer[i], end);
    }
}

static void play_round(void) {
    start_round();
    for (int i = 0; i < players; i++) show_number("reveal", offer[i], -9);
    weigh_offer();
    for (int seat = 0; seat < players; seat++)
        if (!styles[seat].learns) form_opinion(seat);
    hold_auction();
    curate();
}

/* Returns the learner's share of the win. */
static float play_game(void) {
    Standing met[ROUNDS];
    float futures[ROUNDS][TO_COME], margin;
    int watched = below(players), scores_then[ROUNDS];
    start_game();
    show_number("first", table.order[0], -9);
    for (rounds_left = ROUNDS - 1; play_round(), rounds_left; rounds_left--) {
        if (!training) continue;
        /* Money lost at random shows what money itself is worth, apart from what having it says of a player. */
        int *hand = &table.hands[below(players)];
        if (uniform() < LOSSES) *hand -= cheapest[*hand][1 + below(below(2) ? 5 : FULL_PURSE)];
        met[rounds_left] = describe_standing();
        describe_future(watched, futures[rounds_left]), scores_then[rounds_left] = scores[watched];
    }
    float share = final_share(scores, table.hands, 0, &margin), target = share;
    for (int left = 1; training && left < ROUNDS; left++) {
        float against = learn_standing(&met[left], 0);
        met[left].target = target, standings[standings_seen++ % MEMORY] = met[left];
        target = LAMBDA * target + (1 - LAMBDA) / (1 + against);
        learn_line(model.linear[left].margin, (float[]){1, -log2f(against)}, 2, margin);
        learn_line(model.linear[left].to_come, futures[left], TO_COME, scores[watched] - scores_then[left]);
    }
    return share;
}

static void train(long games) {
    double late_wins = 0;
    training = 1;
    for (long game = 0; game < games; game++) {
        Exploiter *on_trial = seat_players();
        pace = 1 - (float)game / games, patience = below(4) ? 3 : FULL_PURSE;
        float share = play_game();
        if (on_trial) record_trial(on_trial, share);
        rehearse(6 * REHEARSALS, 12 * REHEARSALS);
        late_wins += game < games / 2 ? 0 : share;
    }
    training = 0;
    printf("The learner won %.1f%% of its later games.\n", 200 * late_wins / games);
}

static void show_games(long games) {
    showing = 1, patience = FULL_PURSE;
    while (games--) {
        seat_players();
        printf("{\"rare\": %f, \"steps\": [", RARE);
        float share = play_game();
        printf("null], \"share\": %f, \"standings\": [", share);
        for (int seat = 0; seat < players; seat++) printf(seat ? ", [%d, %d]" : "[%d, %d]", scores[seat], worth[table.hands[seat]]);
        printf("]}\n");
    }
}

int main(int argc, char **argv) {
    if (argc != 7 || (strcmp(argv[1], "train") && strcmp(argv[1], "show")) || atoi(argv[3]) < 2 || atoi(argv[3]) > SEATS
        || (strcmp(argv[4], "winner") && strcmp(argv[4], "all")) || atol(argv[6]) < 1)
        return fprintf(stderr, "usage: wunderkammer train|show FILE 2|3|4|5 winner|all SEED GAMES\n"), 2;
    players = atoi(argv[3]), all_pay = !strcmp(argv[4], "all"), dice_state = atol(argv[5]);
    int setting = 2 * (players - 2) + all_pay;
    prepare_tables();
    for (int n = 0; n < POOL; n++) pool[n].style = any_style();
    if (!strcmp(argv[1], "show")) return load_model(argv[2], setting), show_games(atol(argv[6])), 0;
    if (setting == FIRST_SETTING) start_model();
    else load_model(argv[2], FIRST_SETTING);
    train(atol(argv[6]));
    save_model(argv[2], setting);
    return 0;
}
