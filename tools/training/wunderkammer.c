/* Learns a seat's chance of winning between rounds of Wunderkammer, and how its rivals bid and pick.

   wunderkammer train FILE PLAYERS PAYMENT SEED GAMES    learn that table's part of the file
   wunderkammer test  FILE PLAYERS PAYMENT SEED GAMES    print the learner's wins against the league's random styles
   wunderkammer trial FILE PLAYERS PAYMENT SEED GAMES    the same, with its boldest bids at times replaced by others
   wunderkammer show  FILE PLAYERS PAYMENT SEED GAMES    print games, with the learner's chances, as JSON

   Each plays with boxes from standard input, as wunderkammer_boxes.py writes them.
   Three players with `winner` paying start from nothing, and every other table from their weights. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dice.h"
#include "wunderkammer_box.h"
#include "wunderkammer_table.h"
#include "wunderkammer_model.h"
#include "wunderkammer_features.h"
#include "wunderkammer_search.h"
#include "wunderkammer_league.h"
#include "wunderkammer_learning.h"

enum { FIRST_SETTING = 2, GAMES_A_BOX = 4 };
static const float LAMBDA = 0.5f, WHIMS = 0.02f, LOSSES = 0.1f, REHEARSALS = 4;

enum { AS_CHOSEN, CHEAPEST, PASSED, ARMS, NO_BOLD_BID = ARMS, NO_TRIAL };

static int training, showing, patience, arm = NO_TRIAL;

/* Prints a step in the engine's notation, with the chance of winning if the learner chose it. */
static void show(const char *verb, const char *rest, float chance) {
    if (showing) printf(chance < -1 ? "[\"%s%s\"], " : "[\"%s%s\", %f], ", verb, rest, chance);
}

static void show_number(const char *verb, int number, float chance) {
    char text[16];
    if (showing) sprintf(text, " %d", number), show(verb, text, chance);
}

static void show_bid(int cards, float chance) {
    char text[48] = "", *end = text;
    for (int kind = 0; showing && kind < kinds; kind++)
        for (int n = counts[cards][kind]; n--;) end += sprintf(end, end == text ? " %d" : "+%d", denominations[kind]);
    show(cards ? "bid" : "pass", text, chance);
}

/* A randomised trial of a game's first bold bid: a jump, in the first four rounds, to half of a full purse or more. */
static int try_instead(int cards) {
    int least = cards_for(&table, table.high + 1);
    if (rounds_left < 3 || worth[cards] <= worth[least] || 2 * worth[table.laid[0] + cards] < purse_total) return cards;
    arm = below(ARMS);
    return arm == AS_CHOSEN ? cards : arm == CHEAPEST ? least : 0;
}

static void hold_auction(void) {
    while (table.bidders > 1) {
        int seat = table.turn, cards = cards_for(&table, table.high + 1);
        float chance = -9;
        if (cards) {
            if (!styles[seat].learns) cards = styled_bid();
            else if (training && !seat && uniform() < WHIMS) cards = below(2) ? cards_for(&table, table.high + 1 + below(purse_total * 3 / 10)) : 0;
            else think_as(seat), cards = learner_bid(patience, styles[seat].error, &chance);
            if (arm == NO_BOLD_BID && !seat) cards = try_instead(cards);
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
        if (uniform() < LOSSES) *hand -= cheapest[*hand][1 + below(below(2) ? purse_total / 4 : purse_total)];
        met[rounds_left] = describe_standing();
        describe_future(watched, futures[rounds_left]), scores_then[rounds_left] = scores[watched];
    }
    float share = final_share(scores, table.hands, 0, &margin), target = share;
    for (int left = 1; training && left < ROUNDS; left++) {
        float against = learn_standing(&met[left], 0);
        met[left].target = target, standings[standings_seen++ % MEMORY] = met[left];
        target = LAMBDA * target + (1 - LAMBDA) / (1 + against);
        learn_line(model.linear[left].margin, (float[]){1, -log2f(against)}, 2, margin / scale);
        learn_line(model.linear[left].to_come, futures[left], TO_COME, (scores[watched] - scores_then[left] - usual * left) / scale);
    }
    return share;
}

static void train(long games) {
    double late_wins = 0;
    training = 1;
    for (long game = 0; game < games; game++) {
        if (game % GAMES_A_BOX == 0) open_box(below(box_count));
        Exploiter *on_trial = seat_players();
        pace = 1 - (float)game / games, patience = below(4) ? 3 : SHARES;
        float share = play_game();
        if (on_trial) record_trial(on_trial, share);
        rehearse(6 * REHEARSALS, 12 * REHEARSALS);
        late_wins += game < games / 2 ? 0 : share;
    }
    training = 0;
    printf("The learner won %.1f%% of its later games.\n", 200 * late_wins / games);
}

static void test(long games, int is_trial) {
    const char *names[] = {"made its bold bid", "made the cheapest raise instead", "passed instead", "had no bold bid", "played"};
    double wins[NO_TRIAL + 1] = {0}, played[NO_TRIAL + 1] = {0};
    patience = MOST_MONEY, styles[0].learns = 1;
    for (long game = 0; game < games; game++) {
        if (game % GAMES_A_BOX == 0) open_box(below(box_count));
        for (int seat = 1; seat < players; seat++) styles[seat] = any_style();
        arm = is_trial ? NO_BOLD_BID : NO_TRIAL;
        float share = play_game();
        wins[arm] += share, played[arm]++;
    }
    for (int n = 0; n <= NO_TRIAL; n++) {
        if (!played[n]) continue;
        double mean = wins[n] / played[n], error = 1.96 * sqrt(mean * (1 - mean) / played[n]);
        printf("In %.0f games it %s, and won %.1f%% +- %.1f.\n", played[n], names[n], 100 * mean, 100 * error);
    }
}

static void show_games(long games) {
    showing = 1, patience = MOST_MONEY;
    while (games--) {
        open_box(below(box_count));
        seat_players();
        printf("{\"rare\": %f, \"steps\": [", RARE);
        float share = play_game();
        printf("null], \"share\": %f, \"standings\": [", share);
        for (int seat = 0; seat < players; seat++) printf(seat ? ", [%d, %d]" : "[%d, %d]", scores[seat], worth[table.hands[seat]]);
        printf("]}\n");
    }
}

int main(int argc, char **argv) {
    const char *task = argc == 7 ? argv[1] : "";
    int is_trial = !strcmp(task, "trial"), is_test = is_trial || !strcmp(task, "test"), is_show = !strcmp(task, "show");
    if ((strcmp(task, "train") && !is_test && !is_show) || atoi(argv[3]) < 2 || atoi(argv[3]) > SEATS
        || (strcmp(argv[4], "winner") && strcmp(argv[4], "all")) || atol(argv[6]) < 1)
        return fprintf(stderr, "usage: wunderkammer train|test|trial|show FILE 2|3|4|5 winner|all SEED GAMES < BOXES\n"), 2;
    players = atoi(argv[3]), all_pay = !strcmp(argv[4], "all"), dice_state = atol(argv[5]);
    int setting = 2 * (players - 2) + all_pay;
    read_boxes();
    for (int n = 0; n < POOL; n++) pool[n].style = any_style();
    if (is_show) return load_model(argv[2], setting), show_games(atol(argv[6])), 0;
    if (is_test) return load_model(argv[2], setting), test(atol(argv[6]), is_trial), 0;
    if (setting == FIRST_SETTING) start_model();
    else load_model(argv[2], FIRST_SETTING);
    train(atol(argv[6]));
    save_model(argv[2], setting);
    return 0;
}
