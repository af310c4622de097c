/* The rules of The Whatnot Cabinet, as far as self-play needs them.
   tests/games/whatnot/test_training.py replays whole games of them on the engine. */

static const int LANDSCAPE_POINTS[5] = {3, 2, 1, 0, 0};

typedef struct { int count, at[16]; } Tiles;
/* What has happened so far, by kind and in order. */
enum { DRAWN, TURNED, CHOSEN, DISCARDED, TAKEN, PLACED, KINDS };
typedef struct { int count; int8_t at[160]; } Log;
typedef struct {
    int players, round, rounds, wonder, cards, card[5], bag[TILES], bag_size, discards[TILES];
    int landscape[5], columns[5], rival_cards, dips[4], contested[4], score[4];
    int8_t cabinets[4][12];
    Tiles outdoors;
    Log logs[KINDS];
} Table;

static Table table;

static int note(int kind, int what) {
    Log *log = &table.logs[kind];
    if (log->count < (int)sizeof log->at) log->at[log->count++] = what;
    return what;
}

static int draw(void) {
    if (!table.bag_size)
        for (int t = 0; t < TILES; t++) table.bag_size += table.bag[t] = table.discards[t], table.discards[t] = 0;
    int ticket = below(table.bag_size--), tile = 0;
    while ((ticket -= table.bag[tile]) >= 0) tile++;
    table.bag[tile]--;
    return note(DRAWN, tile);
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
    table.players = players, table.round = 1, table.rounds = large ? 6 : 3, table.wonder = below(5);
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
    table.rival_cards |= 1 << note(TURNED, card);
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

/* Plays on until a seat is to move, and returns the space of its pawn. */
static int next_space(void) {
    for (int space = 0;; space++) {
        if (space == 5) {
            for (int n = 0; n < 5; n++) table.landscape[n] = table.columns[n], table.columns[n] = NOBODY;
            table.round++, space = 0;
            renew_outdoors();
        }
        if (table.landscape[space] >= 0) return space;
        if (table.landscape[space] == RIVAL) table.landscape[space] = NOBODY, play_rival();
    }
}

static void claim_cards(int seat, const Supply *supply) {
    for (int slot = table.cards; slot--;)
        if (!missing_from(table.card[slot], table.cabinets[seat], supply))
            table.contested[seat] += CARD_POINTS[table.card[slot]], close_card(slot);
}

/* What a seat's rivals have got from Curiosity cards and the landscape, on average. */
static float ceded(int seat) {
    float total = 0;
    for (int other = 0; other < table.players; other++) total += other == seat ? 0 : table.contested[other];
    return total / max(table.players - 1, 1);
}

/* The part of a seat's value that cannot be read off its cabinet. */
static float banked(int seat) { return table.dips[seat] + table.contested[seat] - ceded(seat); }
