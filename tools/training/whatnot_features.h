/* What the network is told about a cabinet. It mirrors games/whatnot/bots/features.py and card_progress.py,
   which explain the features; tests/games/whatnot/test_training.py checks that the two agree. */

enum { EMPTY = -1, CROWNED = 25, SWEEP = 50, DIP = 51, TILES = 52, NOBODY = -1, RIVAL = -3 };
enum { COLOUR, TYPE };
enum { BARE, ONE, TWO_ALIKE, THREE_ALIKE, TWO_UNLIKE, THREE_UNLIKE, SPOILT, FULL };
enum { CORNERS, TOP_AND_BOTTOM, BOOKENDS, RAINBOW, NATURALIST, ROYAL, TWINS, TALL_STORY, ODD_SHELVES,
       TWO_SETS, FAVOURITE, SPECIALIST, PAINTED, STAIRCASE, ODD_COLUMNS, BLOCK, CARDS };
enum { LOST = 6, NEVER = 99, BOTH = 2, MAX_FEATURES = 95, MAX_NEED = 27 };
enum {
    F_LINE = 0,
    F_LINE_TIME = F_LINE + 3 * 8 * 8 * 2,
    F_DEMAND = F_LINE_TIME + 3 * 8 * 7,
    F_CELL = F_DEMAND + 2 * 7 * 4,
    F_RACE = F_CELL + 2 * 8 * 8 * 5,
    F_CARD_TIME = F_RACE + CARDS * 7 * 7,
    F_DETAIL = F_CARD_TIME + CARDS * 7 * 7,
    F_STAGE = F_DETAIL + CARDS * 72,
    F_WONDER = F_STAGE + 4 * 13,
    F_BONUS = F_WONDER + 7 * 8,
    F_PAWN = F_BONUS + 7 * 8,
    F_WAIT = F_PAWN + 12 * 5 * 2,
    F_BAG = F_WAIT + 12 * 5,
    F_SWEEPS = F_BAG + 2 * 16,
    FEATURES = F_SWEEPS + 7 * 6
};
enum {
    N_SHARE = 0,
    N_COUNT = N_SHARE + 2 * 16,
    N_CROWNS = N_COUNT + 2 * 7,
    N_WONDER = N_CROWNS + 2 * 5,
    N_TIME = N_WONDER + 1,
    N_LINE = N_TIME + 2 * 13,
    N_CARD = N_LINE + 2 * 8,
    HINTS = 40,
    NEEDS = N_CARD + CARDS * HINTS
};

static const int CARD_POINTS[CARDS] = {1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4};
static const int CARD_TRAIT[CARDS] = {COLOUR, COLOUR, COLOUR, COLOUR, TYPE, BOTH, BOTH, TYPE, TYPE, TYPE,
                                      COLOUR, TYPE, COLOUR, TYPE, COLOUR, COLOUR};
static const int ROWS[4][4] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {9, 10, 11}};
static const int COLUMNS[3][4] = {{0, 3, 6, 9}, {1, 4, 7, 10}, {2, 5, 8, 11}};
static const int DIAGONALS[4][4] = {{0, 4, 8}, {3, 7, 11}, {2, 4, 6}, {5, 7, 9}};
static const int SQUARES[6][4] = {{0, 1, 3, 4}, {1, 2, 4, 5}, {3, 4, 6, 7}, {4, 5, 7, 8}, {6, 7, 9, 10}, {7, 8, 10, 11}};
static const int FRAMES[3] = {05005, 07007, 05555}; /* the cells that the first three cards ask for */
static const int COARSE[8] = {0, 0, 1, 1, 2, 3, 3, 3};

typedef struct { uint16_t count, at[MAX_FEATURES]; } List;
typedef struct { uint16_t count, at[MAX_NEED]; } Need;
typedef struct { List features; Need needs[2][5]; } Inputs;
typedef struct { int trait[2][5], curio[25], crowns, bonus, sweeps, size, need[2][5][3]; } Supply;
typedef struct { Supply supply; int wonder, cards, card[5], threat[5]; } Setting;
typedef struct { int kind, value, filled, seen, hurt[5]; } Line;
/* One trait of a cabinet: its colours with the columns, or its types with the rows. */
typedef struct { int trait, empties; int8_t at[12]; Line line[4]; } Grid;

static inline void add(List *list, int feature) { list->at[list->count++] = feature; }
/* A card's hint goes with its details: `value` is the colour or type that the card wants. */
static inline void hint(List *hints, int value, int number) { add(hints, value * HINTS + number); }
static inline void add_need(Need *need, int input) { need->at[need->count++] = input; }
static inline int colour_of(int curio) { return curio % CROWNED / 5; }
static inline int type_of(int curio) { return curio % 5; }
static inline int line_of(int trait, int cell) { return trait == TYPE ? cell / 3 : cell % 3; }
static inline int share(int count, int scale, int size, int top) { return min((count * scale + size - 1) / size, top); }

static void measure(Supply *s, const int *bag) {
    int size = 0, trait[2][5] = {{0}}, crowned[2][5] = {{0}}, crowns = 0;
    for (int t = 0; t < TILES; t++) size += bag[t];
    for (int t = 0; t < 25; t++) {
        int count = bag[t] + bag[t + CROWNED];
        trait[COLOUR][t / 5] += count, trait[TYPE][t % 5] += count, crowns += bag[t + CROWNED];
        crowned[COLOUR][t / 5] += bag[t + CROWNED], crowned[TYPE][t % 5] += bag[t + CROWNED];
        s->curio[t] = share(count, 40, size, 4);
    }
    for (int k = 0; k < 2; k++)
        for (int v = 0; v < 5; v++) {
            s->trait[k][v] = share(trait[k][v], 20, size, 7);
            s->need[k][v][0] = N_SHARE + k * 16 + share(trait[k][v], 32, size, 15);
            s->need[k][v][1] = N_COUNT + k * 7 + min(trait[k][v], 6);
            s->need[k][v][2] = N_CROWNS + k * 5 + share(crowned[k][v], 40, size, 4);
        }
    s->size = min(size / 4, 15), s->sweeps = share(bag[SWEEP], 24, size, 5);
    s->crowns = share(crowns, 20, size, 7);
    s->bonus = share(crowns + bag[DIP], 16, size, 7);
}

static void read_grid(Grid *g, const int8_t *cabinet, int trait) {
    g->trait = trait, g->empties = 0;
    for (int c = 0; c < 12; c++) {
        g->at[c] = cabinet[c] < 0 ? EMPTY : trait == TYPE ? type_of(cabinet[c]) : colour_of(cabinet[c]);
        g->empties += cabinet[c] < 0;
    }
    int length = trait == TYPE ? 3 : 4;
    for (int n = 0; n < 7 - length; n++) {
        Line *l = &g->line[n];
        l->filled = l->seen = l->value = 0;
        for (int i = 0; i < length; i++) {
            int v = g->at[trait == TYPE ? ROWS[n][i] : COLUMNS[n][i]];
            if (v >= 0) l->filled++, l->seen |= 1 << v, l->value = v;
        }
        int distinct = __builtin_popcount(l->seen);
        l->kind = l->filled == length ? FULL : distinct <= 1 ? l->filled : distinct == l->filled ? l->filled + 2 : SPOILT;
        for (int v = 0; v < 5; v++)
            l->hurt[v] = l->kind >= SPOILT ? 0 : l->kind >= TWO_UNLIKE ? l->seen >> v & 1 : v == l->value ? 0 : min(l->filled, 2);
    }
}

static int pair_of_lines(const Grid *g, int second_alike, List *details, List *hints) {
    int length = g->trait == TYPE ? 3 : 4, best = NEVER * 8;
    for (int i = 0; i < 7 - length; i++)
        for (int j = 0; j < 7 - length; j++) {
            const Line *a = &g->line[i], *b = &g->line[j];
            int distinct = __builtin_popcount(b->seen);
            if (i == j || __builtin_popcount(a->seen) > 1 || (second_alike ? distinct > 1 : distinct != b->filled)) continue;
            best = min(best, (2 * length - a->filled - b->filled) * 8 + length - a->filled);
        }
    add(details, best);
    for (const Line *l = g->line; best / 8 < NEVER && l < g->line + 7 - length; l++)
        if (l->kind >= ONE && l->kind <= THREE_ALIKE) hint(hints, l->value, best / 8 * 4 + length - l->filled);
    return best / 8;
}

static int matching_shape(const Grid *g, const int (*shapes)[4], int count, int length, const int *supply, List *details, List *hints) {
    int best = NEVER;
    for (int n = 0; n < count; n++) {
        int seen = 0, missing = 0, cost = 0;
        for (int i = 0; i < length; i++) {
            int v = g->at[shapes[n][i]];
            if (v < 0) missing++; else seen |= 1 << v;
        }
        if (seen & (seen - 1)) continue;
        best = min(best, missing);
        if (!seen) { add(details, 0); continue; }
        int v = __builtin_ctz(seen);
        for (int i = 0; i < length; i++)
            if (g->at[shapes[n][i]] < 0) cost += g->line[line_of(g->trait, shapes[n][i])].hurt[v];
        add(details, (missing * 4 + min(cost, 3)) * 4 + COARSE[supply[v]]);
        hint(hints, v, missing * 4 + min(cost, 3));
    }
    return best;
}

static int tall_story(const Grid *g, List *details, List *hints) {
    int best = NEVER;
    for (int n = 0; n < 3; n++) {
        int seen = 0, missing = 0, cost = 0;
        for (int i = 0; i < 4; i++) {
            int v = g->at[COLUMNS[n][i]];
            if (v < 0) missing++; else seen |= 1 << v;
        }
        if (__builtin_popcount(seen) + missing < 4) continue;
        for (int i = 0; i < 4; i++) {
            const Line *row = &g->line[i];
            if (g->at[COLUMNS[n][i]] < 0 && row->kind < TWO_UNLIKE && row->seen & seen) cost += row->filled;
        }
        best = min(best, missing);
        add(details, missing * 4 + min(cost, 3));
        for (int v = 0; seen && v < 5; v++)
            if (!(seen >> v & 1)) hint(hints, v, missing);
    }
    return best;
}

/* How many more curios a card of one trait needs. */
static int progress(int card, const Grid *g, const Supply *s, List *details, List *hints) {
    const int *supply = s->trait[g->trait];
    int tally[5] = {0}, missing = 0;
    for (int c = 0; c < 12; c++)
        if (g->at[c] >= 0) tally[g->at[c]]++;
    switch (card) {
    case CORNERS: case TOP_AND_BOTTOM: case BOOKENDS:
        for (int c = 0; c < 12; c++) missing += g->at[c] < 0 && FRAMES[card] >> c & 1;
        return missing;
    case RAINBOW: case NATURALIST: {
        int scarcest = 7;
        for (int v = 0; v < 5; v++)
            if (!tally[v]) missing++, scarcest = min(scarcest, supply[v]);
        add(details, min(missing, 3) * 4 + COARSE[scarcest]);
        for (int v = 0; v < 5; v++)
            if (!tally[v]) hint(hints, v, missing);
        return missing;
    }
    case FAVOURITE: case SPECIALIST: {
        int lead = 0, room = 0;
        for (int v = 1; v < 5; v++)
            if (tally[v] * 8 + supply[v] > tally[lead] * 8 + supply[lead]) lead = v;
        missing = max(5 - tally[lead], 0);
        for (int c = 0; c < 12; c++) room += g->at[c] < 0 && !g->line[line_of(g->trait, c)].hurt[lead];
        add(details, missing * 8 + supply[lead]);
        add(details, 48 + missing * 4 + max(0, min(room - missing + 1, 3)));
        for (int v = 0; v < 5; v++)
            if (tally[v] && tally[v] + g->empties >= 5) hint(hints, v, tally[v]);
        return missing;
    }
    case TALL_STORY: return tall_story(g, details, hints);
    case ODD_SHELVES: case ODD_COLUMNS: return pair_of_lines(g, 0, details, hints);
    case TWO_SETS: return pair_of_lines(g, 1, details, hints);
    case PAINTED: return matching_shape(g, ROWS, 4, 3, supply, details, hints);
    case STAIRCASE: return matching_shape(g, DIAGONALS, 4, 3, supply, details, hints);
    default: return matching_shape(g, SQUARES, 6, 4, supply, details, hints);
    }
}

/* The same, for the two cards that look at whole tiles. */
static int tile_progress(int card, const int8_t *cabinet, const Supply *s, List *details) {
    if (card == ROYAL) {
        int missing = 3;
        for (int c = 0; c < 12; c++) missing -= cabinet[c] >= CROWNED;
        add(details, max(missing, 0) * 8 + s->crowns);
        return max(missing, 0);
    }
    int open[2] = {0, 0}, supply[2] = {0, 0}; /* curios with a free cell beside them, and above or below */
    for (int c = 0; c < 12; c++)
        for (int down = 0; down < 2; down++) {
            if (down ? c >= 9 : c % 3 == 2) continue;
            int a = cabinet[c], b = cabinet[c + (down ? 3 : 1)];
            if (a >= 0 && b >= 0 && a % CROWNED == b % CROWNED) return 0;
            if ((a < 0) != (b < 0)) open[down] |= 1 << max(a, b) % CROWNED;
        }
    for (int down = 0; down < 2; down++) {
        for (int bits = open[down]; bits; bits &= bits - 1) supply[down] += s->curio[__builtin_ctz(bits)];
        add(details, down * 8 + min(supply[down], 7));
    }
    return supply[0] + supply[1] ? 1 : 2;
}

static int missing_from(int card, const int8_t *cabinet, const Supply *s) {
    Grid g; List details, hints; details.count = hints.count = 0;
    if (CARD_TRAIT[card] == BOTH) return tile_progress(card, cabinet, s, &details);
    read_grid(&g, cabinet, CARD_TRAIT[card]);
    return progress(card, &g, s, &details, &hints);
}

static inline int distance(int missing, int empties) { return missing > empties ? LOST : min(missing, LOST - 1); }

/* Adds a card's features, or returns its points if it is met. */
static int card_features(const Setting *s, int slot, int missing, int empties, const List *details, List *out) {
    int card = s->card[slot], far = distance(missing, empties);
    if (!missing) return CARD_POINTS[card];
    add(out, F_RACE + (card * 7 + far) * 7 + s->threat[slot]);
    if (far == LOST) return 0;
    add(out, F_CARD_TIME + (card * 7 + far) * 7 + (empties + 1) / 2);
    for (int i = 0; i < details->count; i++) add(out, F_DETAIL + card * 72 + details->at[i]);
    return 0;
}

static inline int is_wonder(const Setting *s, const Grid *g, const Line *l) {
    return g->trait == TYPE && l->kind != FULL && l->seen >> s->wonder & 1;
}

static void line_needs(const Setting *s, const Grid *g, Need *needs) {
    for (int v = 0; v < 5; v++) {
        needs[v].count = 0;
        for (int i = 0; i < 3; i++) add_need(&needs[v], s->supply.need[g->trait][v][i]);
        if (g->trait == TYPE && v == s->wonder) add_need(&needs[v], N_WONDER);
        add_need(&needs[v], N_TIME + g->trait * 13 + g->empties);
        for (const Line *l = g->line; l < g->line + 3 + g->trait; l++)
            if (l->kind > BARE && l->kind < SPOILT && !l->hurt[v]) add_need(&needs[v], N_LINE + g->trait * 8 + l->kind);
    }
}

/* Adds the features of one trait, lists its five needs, and returns the points that the trait has earned. */
static int grid_features(const Setting *s, const Grid *g, List *out, Need *needs) {
    line_needs(s, g, needs);
    const int *supply = s->supply.trait[g->trait];
    int length = g->trait == TYPE ? 3 : 4, points = 0, demand[5] = {0}, wanted_by[5] = {0};
    for (int n = 0; n < 7 - length; n++) {
        const Line *l = &g->line[n];
        int plenty = 0, sort = (g->trait + is_wonder(s, g, l)) * 8 + l->kind;
        if (l->kind == FULL) {
            int distinct = __builtin_popcount(l->seen);
            points += distinct == 1 ? length : distinct == length ? length - 2 : 0;
        } else if (l->kind == TWO_UNLIKE || l->kind == THREE_UNLIKE) {
            for (int v = 0; v < 5; v++) plenty += l->seen >> v & 1 ? 0 : supply[v];
            plenty = min(plenty / 2, 7);
        } else if (l->kind != BARE && l->kind != SPOILT) {
            plenty = supply[l->value];
            demand[l->value] += length - l->filled, wanted_by[l->value]++;
        }
        add(out, F_LINE + (sort * 8 + plenty) * 2 + (n > 0 && n < 6 - length));
        add(out, F_LINE_TIME + sort * 7 + (g->empties + 1) / 2);
    }
    for (int v = 0; v < 5; v++)
        if (wanted_by[v] > 1) add(out, F_DEMAND + (g->trait * 7 + min(demand[v], 6)) * 4 + COARSE[supply[v]]);
    for (int slot = 0; slot < s->cards; slot++)
        if (CARD_TRAIT[s->card[slot]] == g->trait) {
            List details, hints; details.count = hints.count = 0;
            int missing = progress(s->card[slot], g, &s->supply, &details, &hints);
            points += card_features(s, slot, missing, g->empties, &details, out);
            for (int i = 0; missing && missing <= g->empties && i < hints.count; i++)
                add_need(&needs[hints.at[i] / HINTS], N_CARD + s->card[slot] * HINTS + hints.at[i] % HINTS);
        }
    return points;
}

/* Adds the features that need both traits, and returns the points of crowns, the Wonder and their cards. */
static int joint_features(const Setting *s, const int8_t *cabinet, const Grid *colours, const Grid *types, List *out) {
    int points = 0;
    for (int c = 0; c < 12; c++) {
        if (cabinet[c] >= 0) { points += (cabinet[c] >= CROWNED) + (types->at[c] == s->wonder); continue; }
        const Line *row = &types->line[c / 3], *column = &colours->line[c % 3];
        int exact = row->kind >= ONE && row->kind <= THREE_ALIKE && column->kind >= ONE && column->kind <= THREE_ALIKE;
        int plenty = exact ? s->supply.curio[column->value * 5 + row->value] : 0;
        add(out, F_CELL + ((is_wonder(s, types, row) * 8 + row->kind) * 8 + column->kind) * 5 + plenty);
    }
    for (int slot = 0; slot < s->cards; slot++)
        if (CARD_TRAIT[s->card[slot]] == BOTH) {
            List details; details.count = 0;
            int missing = tile_progress(s->card[slot], cabinet, &s->supply, &details);
            points += card_features(s, slot, missing, types->empties, &details, out);
        }
    return points;
}

static void stage_features(const Setting *s, int players, int empties, List *out) {
    add(out, F_STAGE + (players - 1) * 13 + empties);
    add(out, F_WONDER + (empties + 1) / 2 * 8 + s->supply.trait[TYPE][s->wonder]);
    add(out, F_BONUS + (empties + 1) / 2 * 8 + s->supply.bonus);
    add(out, F_BAG + (players > 2) * 16 + s->supply.size);
    add(out, F_SWEEPS + (empties + 1) / 2 * 6 + s->supply.sweeps);
}

static void pawn_features(int players, int rounds_left, const int *landscape, const int *columns, int seat, List *out) {
    int phase = (players - 1) * 3 + min(rounds_left, 2), ahead = 0, wait = 4;
    for (int n = 0; n < 5; n++) {
        if (columns[n] != NOBODY) add(out, F_PAWN + (phase * 5 + n) * 2 + (columns[n] == seat));
        if (landscape[n] == seat) wait = min(wait, ahead);
        ahead += landscape[n] != NOBODY;
    }
    add(out, F_WAIT + phase * 5 + wait);
}

static int threat_of(int card, int players, int seat, int slot, int8_t (*cabinets)[12], const Supply *s) {
    static const int THREAT[7] = {0, 0, 1, 2, 2, 3, 4};
    if (players == 1) return slot ? 6 : 5;
    int nearest = LOST;
    for (int other = 0; other < players; other++) {
        if (other == seat) continue;
        int empties = 0;
        for (int c = 0; c < 12; c++) empties += cabinets[other][c] == EMPTY;
        nearest = min(nearest, distance(missing_from(card, cabinets[other], s), empties));
    }
    return THREAT[nearest];
}
