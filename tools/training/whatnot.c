/* Learns what a Whatnot cabinet is worth, by self-play at every table size.

   whatnot SEED GAMES FILE          train, and write the weights
   whatnot SEED GAMES FILE START    polish the weights in START, in much smaller steps
   whatnot SEED GAMES               play untrained, and print each turn's position and features

   The value is a seat's points still to come, less its rivals' mean points still to come from Curiosity
   cards and the landscape. Those are the points that seats compete for, so it learns to race and to deny. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "dice.h"
#include "whatnot_features.h"
#include "whatnot_network.h"

enum { MEMORY = 1 << 19, REPLAYS = 5, COOLING = 200000, CELLS_TRIED = 3, PAIRS_TRIED = 3 };
static const float LAMBDA = 0.15f, RATE = 2.5e-5f, POLISH = 2e-6f, STRAY_COLUMN = 0.03f, STRAY_PLACE = 0.04f;
/* Half-finished turns and waiting seats are learnt from less often: their targets are noisier. */
static const float HALF_TURNS = 0.25f, GLIMPSES = 0.15f;
static const int LANDSCAPE_POINTS[5] = {3, 2, 1, 0, 0};

typedef struct { int count, at[16]; } Tiles;
typedef struct {
    int players, round, rounds, wonder, cards, card[5], bag[TILES], bag_size, discards[TILES];
    int landscape[5], columns[5], rival_cards, dips[4], contested[4], score[4];
    int8_t cabinets[4][12];
    Tiles outdoors;
} Table;
typedef struct { float value; int tile[2], cell[2]; } Plan;
typedef struct { List features; float target, ceded; } Sample;
/* What a turn leaves for learning. `banked` is the part of the value that is already certain. */
typedef struct { List features[2]; float banked[2], value, greedy, luck, ceded; int strayed_column, strayed_place; } Turn;
/* A seat's position between turns, for the chart of expected scores. `turn` is how many it has had. */
typedef struct { List features; int seat, turn; float banked, ceded; } Glimpse;

static Table table;
static Glimpse glimpses[24];
static int glimpsed;
static Setting setting;
static int seat, likely[TILES], best_cells[TILES][CELLS_TRIED], straying, printing;
static float gains[TILES];
static Sample memory[MEMORY];
static long remembered;

/* ---- The table */

static int draw(void) {
    if (!table.bag_size)
        for (int t = 0; t < TILES; t++) table.bag_size += table.bag[t] = table.discards[t], table.discards[t] = 0;
    int ticket = below(table.bag_size--), tile = 0;
    while ((ticket -= table.bag[tile]) >= 0) tile++;
    table.bag[tile]--;
    return tile;
}

static void draw_into(Tiles *tiles, int count) { while (count--) tiles->at[tiles->count++] = draw(); }
static int take(Tiles *tiles, int index) { int tile = tiles->at[index]; tiles->at[index] = tiles->at[--tiles->count]; return tile; }
static void renew_outdoors(void) {
    while (table.outdoors.count) table.discards[take(&table.outdoors, 0)]++;
    draw_into(&table.outdoors, 4);
}
static void close_card(int slot) { memmove(table.card + slot, table.card + slot + 1, (--table.cards - slot) * sizeof(int)); }

static void set_up(int players) {
    memset(&table, 0, sizeof table);
    memset(table.cabinets, EMPTY, sizeof table.cabinets);
    int large = players > 2;
    table.players = players, table.rounds = large ? 6 : 3, table.wonder = below(5);
    for (int t = 0; t < 25; t++) {
        table.bag[t + CROWNED] = (t % 5 - t / 5 + 5) % 5 < 2 + large;
        table.bag[t] = 2 + large - table.bag[t + CROWNED];
    }
    table.bag_size = 25 * (2 + large);
    draw_into(&table.outdoors, 4);
    table.bag_size += 2 * (table.bag[SWEEP] = table.bag[DIP] = large ? 5 : 3);
    for (int dealt = 0; table.cards < 5;) {
        int card = below(CARDS);
        if (!(dealt >> card & 1)) dealt |= 1 << card, table.card[table.cards++] = card;
    }
    static const int ORDERS[4][5] = {{RIVAL, 0, RIVAL, 0, NOBODY}, {0, 1, 1, 0, NOBODY}, {0, 1, 2, NOBODY, NOBODY}, {0, 1, 2, 3, NOBODY}};
    for (int n = 0; n < 5; n++) table.landscape[n] = ORDERS[players - 1][n], table.columns[n] = NOBODY;
}

static void play_rival(void) {
    int card, snatched = 0;
    do card = below(25); while (table.rival_cards >> card & 1);
    table.rival_cards |= 1 << card;
    int printed = (card / 5 + card % 5) % 5, column = printed;
    while (table.columns[column] != NOBODY) column = (column + 1) % 5;
    table.columns[column] = RIVAL;
    for (int i = table.outdoors.count; i--;) {
        int tile = table.outdoors.at[i];
        if (tile < SWEEP && (colour_of(tile) == card / 5 || type_of(tile) == card % 5)) table.discards[take(&table.outdoors, i)]++, snatched++;
    }
    draw_into(&table.outdoors, snatched);
    if (table.round > 1 && printed == 4 && table.cards) close_card(0);
}

/* ---- Judging */

static void survey(void) {
    for (int t = 0; t < TILES; t++) likely[t] = table.bag[t] + (table.bag_size < 8 ? table.discards[t] : 0);
    measure(&setting.supply, likely);
    setting.wonder = table.wonder, setting.cards = table.cards;
    for (int slot = 0; slot < table.cards; slot++) {
        setting.card[slot] = table.card[slot];
        setting.threat[slot] = threat_of(table.card[slot], table.players, seat, slot, table.cabinets, &setting.supply);
    }
}

static void context(int empties, List *out) {
    stage_features(&setting, table.players, empties, out);
    pawn_features(table.players, table.rounds - table.round, table.landscape, table.columns, seat, out);
}

/* Lists a cabinet's features, and returns its points, with those of open cards that it meets. */
static int describe(const int8_t *cabinet, List *out) {
    Grid colours, types;
    read_grid(&colours, cabinet, COLOUR), read_grid(&types, cabinet, TYPE);
    out->count = 0;
    context(types.empties, out);
    int points = grid_features(&setting, &colours, out);
    points += grid_features(&setting, &types, out);
    return points + joint_features(&setting, cabinet, &colours, &types, out);
}

static float evaluate(const int8_t *cabinet) {
    List list; Sum sum = {{0}};
    int points = describe(cabinet, &list);
    if (table.players == 1 && !memchr(cabinet, EMPTY, 12)) return points;
    accumulate(&sum, &list);
    return points + output(&sum);
}

static float evaluate_plan(const Plan *plan) {
    int8_t cabinet[12];
    memcpy(cabinet, table.cabinets[seat], 12);
    for (int i = 0; i < 2; i++) cabinet[plan->cell[i]] = plan->tile[i];
    return evaluate(cabinet);
}

static int by_gain(const void *a, const void *b) {
    int s = *(const int *)a, t = *(const int *)b;
    return gains[s] == gains[t] ? s - t : gains[s] < gains[t] ? 1 : -1;
}

/* The chances that so many draws hold no good tile, and exactly one. */
static void odds(int good, int size, float *none, float *one) {
    none[0] = 1, one[0] = 0;
    for (int drawn = 0; drawn < 4; drawn++) {
        float left = max(size - drawn, 1), poor = size - good - drawn;
        one[drawn + 1] = (one[drawn] * (poor + 1) + none[drawn] * good) / left;
        none[drawn + 1] = none[drawn] * poor / left;
    }
}

/* Finds each curio's value by itself, and its best cells. */
static void weigh_curios(void) {
    int8_t cabinet[12];
    float top[SWEEP][CELLS_TRIED], plain[CROWNED];
    int crowns_count = 0; /* for more than their point */
    for (int slot = 0; slot < table.cards; slot++) crowns_count |= table.card[slot] == ROYAL;
    memcpy(cabinet, table.cabinets[seat], 12);
    for (int t = 0; t < SWEEP; t++)
        for (int i = 0; i < CELLS_TRIED; i++) top[t][i] = -99, best_cells[t][i] = EMPTY;
    for (int cell = 0; cell < 12; cell++) {
        if (cabinet[cell] != EMPTY) continue;
        Grid grids[2][5]; Sum sums[2][5] = {0}; int points[2][5];
        for (int v = 0; v < 5; v++)
            for (int trait = 0; trait < 2; trait++) {
                List list; list.count = 0;
                cabinet[cell] = v * 6;
                read_grid(&grids[trait][v], cabinet, trait);
                if (trait == TYPE) context(grids[trait][v].empties, &list);
                points[trait][v] = grid_features(&setting, &grids[trait][v], &list);
                accumulate(&sums[trait][v], &list);
            }
        for (int t = 0; t < SWEEP; t++) {
            int colour = colour_of(t), type = type_of(t);
            if (t >= CROWNED && (type - colour + 5) % 5 >= 2 + (table.players > 2)) continue;
            float value;
            if (t >= CROWNED && !crowns_count) value = plain[t - CROWNED] + 1;
            else {
                List list; list.count = 0; Sum sum;
                cabinet[cell] = t;
                value = points[COLOUR][colour] + points[TYPE][type] + joint_features(&setting, cabinet, &grids[COLOUR][colour], &grids[TYPE][type], &list);
                for (int h = 0; h < LANES; h++) sum.lane[h] = sums[COLOUR][colour].lane[h] + sums[TYPE][type].lane[h];
                accumulate(&sum, &list);
                plain[t % CROWNED] = value += output(&sum);
            }
            for (int i = 0, at = cell; i < CELLS_TRIED; i++)
                if (value > top[t][i]) {
                    float lower = top[t][i]; int lower_cell = best_cells[t][i];
                    top[t][i] = value, best_cells[t][i] = at, value = lower, at = lower_cell;
                }
        }
        cabinet[cell] = EMPTY;
    }
    for (int t = 0; t < SWEEP; t++) gains[t] = top[t][0];
}

/* Values the special tiles, then each column by the two best gains that it offers. See odds.py. */
static void weigh_columns(float *totals) {
    int order[TILES], count = 0, size = 0, outdoors[TILES] = {0};
    float mean = 0, none[5], one[5], sweep = 0, unmet = 1;
    for (int i = 0; i < table.outdoors.count; i++) outdoors[table.outdoors.at[i]]++;
    for (int t = 0; t < SWEEP; t++) mean += gains[t] * likely[t], size += likely[t];
    gains[SWEEP] = mean / size, gains[DIP] = mean / size + 1;
    size += likely[SWEEP] + likely[DIP];
    for (int t = 0; t < TILES; t++)
        if (likely[t] || outdoors[t]) order[count++] = t;
    qsort(order, count, sizeof(int), by_gain);
    for (int i = 0, good = 0; i < count; i++) {
        odds(good += likely[order[i]], size, none, one);
        sweep += gains[order[i]] * (unmet - none[4]), unmet = none[4];
    }
    gains[DIP] = (mean + sweep * likely[SWEEP] + gains[DIP] * likely[DIP]) / size + 1, gains[SWEEP] = sweep;
    qsort(order, count, sizeof(int), by_gain);
    for (int c = 0; c < 5; c++) totals[c] = 2 * gains[order[count - 1]];
    for (int i = 0, good = 0, seen = 0; i + 1 < count; i++) {
        float width = gains[order[i]] - gains[order[i + 1]];
        odds(good += likely[order[i]], size, none, one);
        seen += outdoors[order[i]];
        totals[0] += width * (2 - 2 * none[3] - one[3]);
        totals[1] += width * (2 - none[2] - (seen ? 0 : none[2] + one[2]));
        for (int d = 1; d <= 2; d++) totals[d + 1] += width * (2 - (seen > 1 ? 0 : seen ? none[d] : 2 * none[d] + one[d]));
        totals[4] += width * (2 - 2 * none[4] - one[4]);
    }
}

static Plan place_pair(int first, int second) {
    Plan best = {.value = -99};
    for (int i = 0; i < CELLS_TRIED; i++)
        for (int j = 0; j < CELLS_TRIED; j++) {
            Plan plan = {0, {first, second}, {best_cells[first][i], best_cells[second][j]}};
            if (plan.cell[0] == plan.cell[1] || plan.cell[0] == EMPTY || plan.cell[1] == EMPTY) continue;
            if ((plan.value = evaluate_plan(&plan)) > best.value) best = plan;
        }
    return best;
}

/* ---- A turn */

static int best_index(const Tiles *tiles) {
    int best = 0;
    for (int i = 1; i < tiles->count; i++)
        if (gains[tiles->at[i]] > gains[tiles->at[best]]) best = i;
    return best;
}

static int settle(int tile) {
    while (tile >= SWEEP)
        if (tile == DIP) table.dips[seat]++, tile = draw();
        else renew_outdoors(), table.discards[SWEEP]++, tile = take(&table.outdoors, best_index(&table.outdoors));
    return tile;
}

/* Does a column's steps. `offered` is the sum of the two best gains that the draws allowed. */
static Plan gather(int column, float *offered) {
    Tiles hand = {0}, *pool = column ? &table.outdoors : &hand;
    if (column == 4) renew_outdoors();
    else draw_into(pool, (int[]){3, 2, 1, 2}[column]);
    survey();
    /* In column 2 one of the pair must be among the two drawn, which lie last. */
    int lowest = column == 1 ? pool->count - 2 : 1, tried[16][16] = {{0}}, chosen[2] = {0};
    Plan best = {.value = -99};
    for (int attempt = 0; attempt < PAIRS_TRIED; attempt++) {
        int a = -1, b = -1; float top = -999;
        for (int i = lowest; i < pool->count; i++)
            for (int j = 0; j < i; j++)
                if (!tried[i][j] && gains[pool->at[i]] + gains[pool->at[j]] > top) a = i, b = j, top = gains[pool->at[i]] + gains[pool->at[j]];
        if (a < 0) break;
        tried[a][b] = 1;
        int special = max(pool->at[a], pool->at[b]) >= SWEEP;
        if (!attempt) *offered = top;
        if (special && !attempt) {
            /* A sweep would clear away the other tile, so that one is taken first if the column allows. */
            int sweeps_first = column == 1 && b < lowest && pool->at[a] == SWEEP;
            int first = take(pool, a), second = sweeps_first ? EMPTY : take(pool, b);
            first = settle(first);
            second = settle(sweeps_first ? take(pool, best_index(pool)) : second);
            if (hand.count) table.discards[hand.at[0]]++;
            survey();
            return place_pair(first, second);
        }
        if (special) continue;
        Plan plan = place_pair(pool->at[a], pool->at[b]);
        if (plan.value > best.value) best = plan, chosen[0] = a, chosen[1] = b;
    }
    take(pool, chosen[0]), take(pool, chosen[1]);
    if (hand.count) table.discards[hand.at[0]]++;
    return best;
}

static float ceded(int own) {
    float total = 0;
    for (int other = 0; other < table.players; other++) total += other == own ? 0 : table.contested[other];
    return total / max(table.players - 1, 1);
}

static int choose_column(float *totals, Turn *turn) {
    int column = 0, free[5], count = 0;
    for (int c = 0; c < 5; c++)
        if (table.columns[c] == NOBODY) free[count++] = c;
    table.columns[free[count / 2]] = seat;
    weigh_curios();
    table.columns[free[count / 2]] = NOBODY;
    weigh_columns(totals);
    /* What a column does for the turn order is read off one likely cabinet. */
    int first = below(25), second = below(25);
    Plan typical = {0, {first, second}, {best_cells[first][0], best_cells[second][best_cells[second][0] == best_cells[first][0]]}};
    float top = -999;
    for (int i = 0; i < count; i++) {
        int c = free[i];
        table.columns[c] = seat;
        float value = totals[c] + evaluate_plan(&typical) + (table.round == table.rounds ? LANDSCAPE_POINTS[c] : 0);
        table.columns[c] = NOBODY;
        if (value > top) top = value, column = c;
    }
    turn->strayed_column = straying && uniform() < STRAY_COLUMN;
    return turn->strayed_column ? free[below(count)] : column;
}

static void print_numbers(const char *name, const int *numbers, int count) {
    printf("\"%s\": [", name);
    for (int i = 0; i < count; i++) printf(i ? ", %d" : "%d", numbers[i]);
    printf("], ");
}

static void print_position(const List *features, int points) {
    int cells[48], listed[MAX_FEATURES];
    for (int i = 0; i < 12 * table.players; i++) cells[i] = table.cabinets[i / 12][i % 12];
    for (int i = 0; i < features->count; i++) listed[i] = features->at[i];
    printf("{");
    print_numbers("cells", cells, 12 * table.players), print_numbers("bag", likely, TILES);
    print_numbers("cards", table.card, table.cards), print_numbers("features", listed, features->count);
    print_numbers("landscape", table.landscape, 5), print_numbers("columns", table.columns, 5);
    printf("\"seat\": %d, \"round\": %d, \"wonder\": %d, \"points\": %d}\n", seat, table.round, table.wonder, points);
}

static void play_turn(Turn *turn, int *claimed) {
    float totals[5], offered = 0;
    int8_t *cabinet = table.cabinets[seat];
    survey();
    int column = choose_column(totals, turn), plenty = table.bag_size >= 8;
    table.columns[column] = seat;
    if (table.round == table.rounds) table.contested[seat] += LANDSCAPE_POINTS[column];
    Plan plan = gather(column, &offered);
    /* The luck of the draw has a mean of zero, so taking it out of the target removes only noise. */
    turn->luck = plenty ? 0.9f * (offered - totals[column]) : 0;
    turn->ceded = ceded(seat);
    float banked = table.dips[seat] + table.contested[seat] - turn->ceded;
    turn->greedy = banked + plan.value;
    if ((turn->strayed_place = straying && uniform() < STRAY_PLACE)) {
        int which = below(2);
        do plan.cell[which] = below(12); while (cabinet[plan.cell[which]] != EMPTY || plan.cell[0] == plan.cell[1]);
        plan.value = evaluate_plan(&plan);
    }
    turn->value = banked + plan.value;
    int points = 0;
    for (int i = 0, first = below(2); i < 2; i++) {
        cabinet[plan.cell[i ^ first]] = plan.tile[i ^ first];
        turn->banked[i] = banked + (points = describe(cabinet, &turn->features[i]));
        if (printing) print_position(&turn->features[i], points);
    }
    *claimed = 0;
    for (int slot = table.cards; slot--;) {
        Grid grid; List details; details.count = 0;
        int card = table.card[slot];
        read_grid(&grid, cabinet, CARD_TRAIT[card] == TYPE);
        if (CARD_TRAIT[card] == BOTH ? tile_progress(card, cabinet, &setting.supply, &details) : progress(card, &grid, &setting.supply, &details)) continue;
        *claimed += CARD_POINTS[card];
        close_card(slot);
    }
    table.score[seat] = points + table.dips[seat] + table.contested[seat];
}

/* ---- Learning */

static void glimpse(int turn) {
    Glimpse *g = &glimpses[glimpsed++];
    survey();
    g->seat = seat, g->turn = turn, g->ceded = ceded(seat);
    g->banked = describe(table.cabinets[seat], &g->features) + table.dips[seat] + table.contested[seat] - g->ceded;
}

/* Works back through a seat's turns. A stray column says nothing of the position before it. */
static void remember(const Turn *turns, int own) {
    float final_ceded = ceded(own), target = table.score[own] - final_ceded;
    for (int n = 5, sound = 1;; n--) {
        for (const Glimpse *g = glimpses; sound && g < glimpses + glimpsed; g++)
            if (g->seat == own && g->turn == n + 1) memory[remembered++ % MEMORY] = (Sample){g->features, target - g->banked, final_ceded - g->ceded};
        if (n < 0) return;
        const Turn *turn = &turns[n];
        for (int i = uniform() > HALF_TURNS; sound && i < 2; i++)
            memory[remembered++ % MEMORY] = (Sample){turn->features[i], target - turn->banked[i], final_ceded - turn->ceded};
        float lambda = !sound || turn->strayed_place ? 0 : n == 5 ? 1 : LAMBDA;
        target = (1 - lambda) * turn->greedy + lambda * target - turn->luck;
        sound = !turn->strayed_column;
    }
}

static void play_game(int players) {
    static Turn turns[4][6];
    int taken[4] = {0}, claimed;
    set_up(players), glimpsed = 0;
    for (table.round = 1; table.round <= table.rounds; table.round++) {
        if (table.round > 1) renew_outdoors();
        for (int space = 0; space < 5; space++) {
            if (table.landscape[space] >= 0 && uniform() < GLIMPSES) seat = below(players), glimpse(taken[seat]);
            seat = table.landscape[space], table.landscape[space] = NOBODY;
            if (seat == RIVAL) play_rival();
            if (seat < 0) continue;
            play_turn(&turns[seat][taken[seat]++], &claimed);
            table.contested[seat] += claimed;
        }
        for (int n = 0; n < 5; n++) table.landscape[n] = table.columns[n], table.columns[n] = NOBODY;
    }
    for (int own = 0; own < players; own++) remember(turns[own], own);
}

int main(int argc, char **argv) {
    if (argc < 3) return fprintf(stderr, "usage: whatnot SEED GAMES [FILE [START]]\n"), 2;
    static const int SIZES[16] = {1, 1, 2, 1, 2, 1, 3, 1, 2, 1, 1, 2, 1, 4, 1, 2};
    long games = atol(argv[2]), steps = 0, solos = 0;
    double error = 0, solo_score = 0;
    dice_state = atol(argv[1]), printing = argc == 3;
    start_network();
    if (argc > 4) load_network(argv[4]);
    for (long game = 0; game < games; game++) {
        long before = remembered;
        straying = game / 16 % 2; /* half the games stray, so that poor cabinets are judged well too */
        play_game(SIZES[game % 16]);
        if (printing) continue;
        if (table.players == 1 && !straying) solos++, solo_score += table.score[0];
        float rate = RATE / sqrtf(1 + game / 2e5f) * fminf((float)(games - game) / COOLING, 1);
        if (argc > 4) rate = game < 5000 ? 0 : POLISH * (games - game) / games; /* first the memory fills */
        for (long n = REPLAYS * (remembered - before); n--; steps++) {
            const Sample *sample = &memory[below(remembered < MEMORY ? remembered : MEMORY)];
            error += learn(&sample->features, sample->target, sample->ceded, rate);
        }
        if ((game + 1) % 50000 && game + 1 < games) continue;
        printf("%ld games: solo mean %.2f, error %.3f\n", game + 1, solo_score / solos, sqrt(error / steps));
        fflush(stdout);
        error = solo_score = steps = solos = 0;
        save_network(argv[3]);
    }
    return 0;
}
