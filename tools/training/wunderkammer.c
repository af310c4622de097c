/* Learns each seat's chance of winning between rounds of Wunderkammer, and how rivals tend to bid.

   wunderkammer SEED GAMES FILE    train, and write the weights
   wunderkammer SEED GAMES         play untrained, and print the features of each position between rounds

   The learner meets copies of itself, the medium level, and above all rule-of-thumb players whose rules are
   drawn afresh for every game, so that it does not come to rely on one opponent's ways. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dice.h"
#include "wunderkammer_model.h"

static const float LAMBDA = 0.6f, RATE = 0.02f, RARE = 0.03f, LEARNERS = 0.25f, MEDIUMS = 0.25f, FADE = 0.9997f;

typedef struct { int learns, stake, by_share, jumps; float open, boldness, error; } Style;
typedef struct { int turn, high, bidders, in, order[5], hands[5], laid[5]; } Auction;
typedef struct { float score[5], ends[5][ENDS], purse[5][PURSE]; } Between;

static int players, all_pay, setting, rounds_left, me, printing;
static int patience; /* how many poor totals the learner tries before it stops looking at higher ones */
static int scores[5], ends[5][2], offer[5];
static uint64_t deck;
static Style styles[5];
static Auction table;
/* For each seat and item on offer: the better end, its points, the rating and the worth in points that
   follow, and its appeal to a player who may judge more simply. See curation.py. */
static int best_end[5][5], points[5][5];
static float rating[5][5], wish[5][5], appeal[5][5], stakes[5][6], at_risk[5][32];

/* The rule of thumb: points now, and `open` for each category left showing. */
static float liking(int seat, int item, int end, float open) {
    return shared(item, ends[seat][end]) + (rounds_left ? open : 0) * (size_of(item) + size_of(ends[seat][!end]));
}

/* ---- The learner */

static int greedy(int seat, int taken) {
    int best = -1;
    for (int i = 0; i < players; i++)
        if (!(taken >> i & 1) && (best < 0 || appeal[seat][i] > appeal[seat][best])) best = i;
    return best;
}

static int by_size(const void *a, const void *b) { return (*(const float *)a < *(const float *)b) - (*(const float *)a > *(const float *)b); }

static void weigh_offer(void) {
    const float *w = weights[setting][rounds_left];
    for (int seat = 0; seat < players; seat++) {
        for (int i = 0; i < players; i++)
            for (int end = 0; end < 2; end++) {
                float features[ENDS];
                int kept = ends[seat][!end], gained = shared(offer[i], ends[seat][end]);
                ends_features(offer[i], kept ? kept : offer[i], deck, features);
                float value = gained + dot(w + BY_ENDS, features, ENDS) / w[SCORE];
                if (end && value <= wish[seat][i]) continue;
                wish[seat][i] = value, best_end[seat][i] = end, points[seat][i] = gained;
                rating[seat][i] = (scores[seat] + value) * w[SCORE];
            }
        for (int i = 0; i < players; i++)
            appeal[seat][i] = 0.4f * wish[seat][i] + 0.6f * fmaxf(liking(seat, offer[i], 0, 0.5f), liking(seat, offer[i], 1, 0.5f));
        float sorted[5];
        memcpy(sorted, appeal[seat], sizeof sorted);
        qsort(sorted, players, sizeof(float), by_size);
        for (int bidders = 2; bidders <= players; bidders++) stakes[seat][bidders] = sorted[0] - (sorted[bidders - 1] + sorted[bidders - 2]) / 2;
    }
    for (int seat = 0; seat < players; seat++)
        for (int in = 0; in < 1 << players; in++) {
            if (!(in >> seat & 1)) continue;
            int taken = 0;
            for (int other = 0; other < players; other++)
                if (other != seat && in >> other & 1) taken |= 1 << greedy(other, taken);
            at_risk[seat][in] = appeal[seat][greedy(seat, 0)] - appeal[seat][greedy(seat, taken)];
        }
}

static int situation(const Auction *a, int total) {
    int seat = a->turn, laid = worth[a->laid[seat]];
    float fair = (stakes[seat][a->bidders] + 0.1f) * (worth[a->hands[seat]] + laid) / (rounds_left + 1);
    return habit(a->bidders, rounds_left, at_risk[seat][a->in], fair, laid, total);
}

static void next_bidder(Auction *a) { do a->turn = (a->turn + 1) % players; while (!(a->in >> a->turn & 1)); }

static Auction after_bid(Auction a, int cards) {
    a.hands[a.turn] -= cards, a.laid[a.turn] += cards, a.high = worth[a.laid[a.turn]];
    next_bidder(&a);
    return a;
}

static Auction after_pass(Auction a) {
    if (!all_pay) a.hands[a.turn] += a.laid[a.turn];
    a.in ^= 1 << a.turn, a.order[--a.bidders] = a.turn;
    next_bidder(&a);
    a.order[0] = a.turn;
    return a;
}

static float final_share(const int *totals, const int *hands, int seat, int *margin) {
    int top = -1, sharers = 1;
    for (int other = 0; other < players; other++)
        if (other != seat) top = max(top, totals[other] * 32 + worth[hands[other]]);
    for (int other = 0; other < players; other++) sharers += other != seat && totals[other] * 32 + worth[hands[other]] == top;
    int own = totals[seat] * 32 + worth[hands[seat]];
    *margin = own / 32 - top / 32;
    return own > top ? 1 : own == top ? 1.0f / sharers : 0;
}

/* The learner's chances once the auction is over, with its best pick, if picking has reached that rank. */
static float curate(const Auction *a, int rank, int taken, int *picks) {
    float purse[5] = {0}, best = -9;
    for (int seat = 0; rounds_left && seat < players; seat++) {
        float features[PURSE];
        purse_features(players, a->hands, a->order[0], seat, features);
        purse[seat] = dot(weights[setting][rounds_left] + (seat == me ? MINE : THEIRS), features, PURSE);
    }
    for (; a->order[rank] != me; rank++) taken |= 1 << (picks[a->order[rank]] = greedy(a->order[rank], taken));
    int choice = 0;
    for (int i = 0; i < players; i++) {
        if (taken >> i & 1) continue;
        int gone = taken | 1 << (picks[me] = i), totals[5], margin;
        for (int later = rank + 1; later < players; later++) gone |= 1 << (picks[a->order[later]] = greedy(a->order[later], gone));
        float value, odds = 0;
        for (int seat = 0; seat < players; seat++) {
            totals[seat] = scores[seat] + points[seat][picks[seat]];
            odds += exp2f(rating[seat][picks[seat]] + purse[seat] - rating[me][i] - purse[me]);
        }
        value = rounds_left ? 1 / odds : final_share(totals, a->hands, me, &margin);
        if (!rounds_left) value += 0.005f * margin;
        if (value > best) best = value, choice = i;
    }
    picks[me] = choice;
    return best;
}

static float search(const Auction *a, float reach) {
    int picks[5];
    if (a->bidders == 1) return curate(a, 0, 0, picks);
    int laid = worth[a->laid[a->turn]], cards = cheapest[a->hands[a->turn]][a->high + 1 - laid];
    Auction passed = after_pass(*a);
    if (!cards) return search(&passed, reach);
    Auction raise = after_bid(*a, cards);
    if (a->turn == me) return fmaxf(search(&passed, reach), search(&raise, reach));
    float chance = chance_of_raise(setting, situation(a, raise.high));
    if (reach * fminf(chance, 1 - chance) < RARE) return search(chance > 0.5f ? &raise : &passed, reach * fmaxf(chance, 1 - chance));
    return chance * search(&raise, reach * chance) + (1 - chance) * search(&passed, reach * (1 - chance));
}

static int learner_bid(void) {
    Auction passed = after_pass(table);
    float best = search(&passed, 1);
    int choice = 0, cards, misses = 0, least = table.high + 1 - worth[table.laid[me]];
    for (; misses < patience && (cards = cheapest[table.hands[me]][least]); least = worth[cards] + 1) {
        Auction raise = after_bid(table, cards);
        float value = search(&raise, 1);
        if (value > best + 1e-6f) best = value, choice = cards, misses = 0;
        else misses += rounds_left > 0;
    }
    return choice;
}

/* ---- Its opponents */

static Style draw_style(int seat) {
    if (seat && uniform() < MEDIUMS) return (Style){.stake = 1, .by_share = 1, .open = 0.6f, .boldness = 3.4f};
    Style style = {.learns = !seat || uniform() < LEARNERS};
    style.stake = below(4), style.by_share = below(4) > 0, style.jumps = !below(6);
    style.open = 0.7f * uniform(), style.boldness = 0.5f + 4 * uniform();
    style.error = below(2) ? 3 * uniform() : 0;
    return style;
}

static int styled_bid(void) {
    int seat = table.turn, laid = worth[table.laid[seat]], money = laid + worth[table.hands[seat]], k = table.bidders;
    const Style *style = &styles[seat];
    float v[5], mean = 0;
    for (int i = 0; i < players; i++) v[i] = fmaxf(liking(seat, offer[i], 0, style->open), liking(seat, offer[i], 1, style->open));
    qsort(v, players, sizeof(float), by_size);
    for (int i = 1; i < players; i++) mean += v[i] / (players - 1);
    float stake = (float[]){v[0] - v[k - 1], v[0] - (v[k - 1] + v[k - 2]) / 2, v[0] - mean, at_risk[seat][table.in]}[style->stake];
    float limit = stake * style->boldness * (style->by_share ? (float)money / (rounds_left + 1) : 2.8f);
    int least = table.high + 1 - laid, cards = cheapest[table.hands[seat]][least];
    if (!cards || laid + worth[cards] > limit - 1e-4f + style->error * (uniform() - 0.5f)) return 0;
    int jump = cheapest[table.hands[seat]][min(least + 1 + below(3), 21)];
    return style->jumps && jump && laid + worth[jump] <= limit ? jump : cards;
}

static int styled_pick(int seat, int taken, int *end) {
    int choice = 0; float best = -9;
    for (int i = 0; i < 2 * players; i++) {
        float value = liking(seat, offer[i / 2], i % 2, styles[seat].open) + 0.2f * styles[seat].error * uniform();
        if (!(taken >> i / 2 & 1) && value > best) best = value, choice = i / 2, *end = i % 2;
    }
    return choice;
}

/* ---- A game */

static void play_round(int dealer) {
    uint64_t revealed = 0;
    for (int count = 0; count < players;) {
        uint64_t item = deck & 2ull << below(ITEMS);
        count += item != 0, deck ^= item, revealed |= item;
    }
    for (int i = 0; i < players; i++) offer[i] = __builtin_ctzll(revealed), revealed &= revealed - 1;
    weigh_offer();
    table.turn = dealer, table.high = 0, table.bidders = players, table.in = (1 << players) - 1;
    memset(table.laid, 0, sizeof table.laid);
    while (table.bidders > 1) {
        me = table.turn;
        int laid = worth[table.laid[me]], least = cheapest[table.hands[me]][table.high + 1 - laid];
        int cards = !least ? 0 : styles[me].learns ? learner_bid() : styled_bid();
        if (least) {
            int met = situation(&table, laid + worth[least]);
            /* Old counts fade, since the learner's own ways change. */
            raised[setting][met] = FADE * raised[setting][met] + (cards > 0), asked[setting][met] = FADE * asked[setting][met] + 1;
        }
        table = cards ? after_bid(table, cards) : after_pass(table);
    }
    int picks[5], sides[5], taken = 0;
    for (int rank = 0; rank < players; rank++) {
        me = table.order[rank];
        if (styles[me].learns) curate(&table, rank, taken, picks), sides[me] = best_end[me][picks[me]];
        else picks[me] = styled_pick(me, taken, &sides[me]);
        taken |= 1 << picks[me];
    }
    for (int seat = 0; seat < players; seat++) {
        int item = offer[picks[seat]];
        scores[seat] += shared(item, ends[seat][sides[seat]]);
        ends[seat][sides[seat]] = item;
        if (!ends[seat][!sides[seat]]) ends[seat][!sides[seat]] = item;
    }
}

static void print_position(const Between *b, int dealer) {
    printf("{\"deck\": %llu, \"dealer\": %d, \"ends\": [%d, %d], \"hands\": [", (unsigned long long)deck, dealer, ends[0][0], ends[0][1]);
    for (int seat = 0; seat < players; seat++)
        for (int kind = 0; kind < 4; kind++) printf(seat + kind ? ", %d" : "%d", count_of(table.hands[seat], kind));
    printf("], \"features\": [");
    for (int i = 0; i < ENDS + PURSE; i++) printf(i ? ", %f" : "%f", i < ENDS ? b->ends[0][i] : b->purse[0][i - ENDS]);
    int bidders = 2 + below(4), laid = below(4), total = laid + 1 + below(6);
    float risk = uniform() * 1.5f, fair = uniform() * 6;
    printf("], \"bidder\": [%d, %d, %.9f, %.9f, %d, %d], \"habit\": %d}\n", bidders, rounds_left, risk, fair, laid, total, habit(bidders, rounds_left, risk, fair, laid, total));
}

/* Moves a seat's chance of winning towards the target, and returns the chance as it was. */
static float learn_chance(float *w, const Between *b, int own, float target, float rate) {
    float odds[5], total = 0, slope[TO_COME] = {0};
    for (int seat = 0; seat < players; seat++)
        total += odds[seat] = exp2f(w[SCORE] * (b->score[seat] - b->score[own]) + dot(w + BY_ENDS, b->ends[seat], ENDS) + dot(w + (seat == own ? MINE : THEIRS), b->purse[seat], PURSE));
    float chance = odds[own] / total, rivals = 1e-20f;
    for (int seat = 0; seat < players; seat++) rivals += seat == own ? 0 : odds[seat];
    for (int seat = 0; seat < players; seat++) {
        float part = seat == own ? 1 : -odds[seat] / rivals;
        slope[SCORE] += 0.3f * part * b->score[seat];
        for (int i = 0; i < ENDS; i++) slope[BY_ENDS + i] += part * b->ends[seat][i];
        for (int i = 0; i < PURSE; i++) slope[(seat == own ? MINE : THEIRS) + i] += part * b->purse[seat][i];
    }
    for (int i = 0; i < TO_COME; i++) w[i] += rate * (target - chance) * slope[i];
    return chance;
}

static void learn_points(float *w, const Between *b, int seat, float rate) {
    float error = scores[seat] - b->score[seat] - dot(w, b->ends[seat], ENDS) - dot(w + ENDS, b->purse[seat], PURSE);
    for (int i = 0; i < ENDS + PURSE; i++) w[i] += rate * error * (i < ENDS ? b->ends[seat][i] : b->purse[seat][i - ENDS]);
}

static float play_game(float rate) {
    Between between[ROUNDS];
    int dealer = below(players), margin;
    patience = below(3) ? 3 : 20;
    deck = (1ull << (ITEMS + 1)) - 2;
    for (int seat = 0; seat < players; seat++) {
        scores[seat] = ends[seat][0] = ends[seat][1] = 0, table.hands[seat] = HANDS - 1;
        styles[seat] = draw_style(seat);
    }
    for (rounds_left = ROUNDS - 1; rounds_left >= 0; rounds_left--) {
        play_round(dealer);
        dealer = table.order[0];
        if (!rounds_left) break;
        /* Money lost at random shows what money itself is worth, apart from what having it says of a player. */
        int unlucky = below(4 * players);
        if (unlucky < players) table.hands[unlucky] -= cheapest[table.hands[unlucky]][1 + below(below(2) ? 5 : 20)];
        Between *b = &between[rounds_left];
        for (int seat = 0; seat < players; seat++) {
            b->score[seat] = scores[seat];
            ends_features(ends[seat][0], ends[seat][1], deck, b->ends[seat]);
            purse_features(players, table.hands, dealer, seat, b->purse[seat]);
        }
        if (printing) print_position(b, dealer);
    }
    for (int seat = 0; seat < players; seat++) {
        float target = final_share(scores, table.hands, seat, &margin);
        for (int left = 1; left < ROUNDS; left++) {
            float *w = weights[setting][left];
            learn_points(w + TO_COME, &between[left], seat, rate / 8);
            if (styles[seat].learns) target = LAMBDA * target + (1 - LAMBDA) * learn_chance(w, &between[left], seat, target, rate);
        }
    }
    return final_share(scores, table.hands, 0, &margin);
}

int main(int argc, char **argv) {
    if (argc < 3) return fprintf(stderr, "usage: wunderkammer SEED GAMES [FILE]\n"), 2;
    long games = atol(argv[2]);
    dice_state = atol(argv[1]), printing = argc == 3;
    prepare_tables();
    for (setting = 0; setting < SETTINGS; setting++) {
        players = 3 + setting / 2, all_pay = setting % 2;
        weights[setting][0][SCORE] = 1;
        for (int left = 1; left < ROUNDS; left++) {
            float *w = weights[setting][left];
            w[SCORE] = 2.4f / sqrtf(left), w[TO_COME + ENDS + PURSE - 1] = 1.3f * left;
            w[BY_ENDS + 3] = w[BY_ENDS + 4] = 0.25f * w[SCORE];
            for (int k = 0; k < 5; k++) w[MINE + k] = w[THEIRS + k] = 0.6f * w[SCORE];
        }
        double late_wins = 0;
        for (long game = 0; game < games; game++) {
            float left = 1 - (float)game / games, share = play_game(RATE * left * left);
            late_wins += game < games / 2 ? 0 : share;
        }
        if (!printing) printf("%d players, %s: the learner won %.1f%% of late games\n", players, all_pay ? "all pay" : "winner pays", 200 * late_wins / games);
        fflush(stdout);
    }
    if (!printing) save_model(argv[3]);
    return 0;
}
