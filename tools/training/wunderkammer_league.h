/* The learner's opponents: heuristic players of every style (`temper`), a pool of those bred to beat it, and itself.
   The styles of tools/strength/styles.py are not among them. */

/* A temper is a number from 0 to 1 for each of these. */
enum { OPEN, DECK, SPITE, CARELESS, STAKE, BOLDNESS, BASE, PACED, TILT, CAP, FINALE, JUMPS, MOODS, WAVERS, SUNK, BEHIND, ADAPTS, GENES };
enum { POOL = 48, TRIAL = 50, HALL = 256 };

typedef struct { int learns; float error, genes[GENES]; } Style;
typedef struct { Style style; float games, losses; } Exploiter;

static const float SELVES = 0.15f, EXPLOITERS = 0.3f, CHAMPIONS = 0.2f, TWINS = 0.5f;

static Style styles[SEATS];
static Exploiter pool[POOL];
static Style hall[HALL]; /* the best of past pools, so that the learner does not forget how to beat them */
static int champions;
static float liking[SEATS][SEATS], mood[SEATS];
static int liked_end[SEATS][SEATS];

/* A trait that only this share of players have, to a degree from 0 to 1. */
static inline float trait(const float *genes, int gene, float share) { return fmaxf(0, 1 - genes[gene] / share); }

static Style any_style(void) {
    Style style = {0};
    for (int gene = 0; gene < GENES; gene++) style.genes[gene] = uniform();
    return style;
}

static void form_opinion(int seat) {
    const float *genes = styles[seat].genes;
    float by_deck = genes[DECK] < 0.5f ? 0.4f + 2.4f * genes[DECK] : 0, open = (by_deck ? 0.5f * trait(genes, OPEN, 0.3f) : 0.15f + 0.6f * genes[OPEN]);
    for (int i = 0; i < players; i++) {
        for (int end = 0; end < 2; end++) {
            int kept = ends[seat][!end] ? ends[seat][!end] : offer[i];
            float value = shared(offer[i], ends[seat][end]);
            if (rounds_left) {
                Ends e = describe_ends(offer[i], kept);
                value += open * (size_of(offer[i]) + size_of(ends[seat][!end])) + by_deck * e.features[0] * scale;
            }
            if (!end || value > liking[seat][i]) liking[seat][i] = value, liked_end[seat][i] = end;
        }
        liking[seat][i] += 0.9f * trait(genes, SPITE, 0.45f) * tastes[seat][i][3] * scale + (0.001f + 1.5f * trait(genes, CARELESS, 0.15f)) * uniform();
    }
    mood[seat] = exp2f(2 * trait(genes, MOODS, 0.3f) * (uniform() - uniform()));
}

static int descending(const void *a, const void *b) { return (*(const float *)a < *(const float *)b) - (*(const float *)a > *(const float *)b); }

static int styled_pick(int seat, int taken) {
    int choice = -1;
    for (int i = 0; i < players; i++)
        if (!(taken >> i & 1) && (choice < 0 || liking[seat][i] > liking[seat][choice])) choice = i;
    return choice;
}

/* The points that the bidder thinks an early pick is worth, by one of several estimates. */
static float styled_stake(int seat) {
    int count = table.bidders, taken = 0;
    float v[SEATS], mean = 0;
    memcpy(v, liking[seat], sizeof v);
    qsort(v, players, sizeof(float), descending);
    for (int i = 0; i < players; i++) {
        mean += v[i] / players;
        if (i != seat && table.in >> i & 1) taken |= 1 << favourite(by_deck[i], taken);
    }
    float last = v[0] - v[count - 1], left_with = v[0] - liking[seat][styled_pick(seat, taken)];
    float stakes[] = {last, last, v[0] - v[players - 1], v[0] - (v[count - 1] + v[count - 2]) / 2, 1.5f * (v[0] - mean),
                      1.5f * (v[0] - v[1]), 1.3f * left_with, (last + left_with) / 2};
    return stakes[(int)(8 * styles[seat].genes[STAKE])];
}

static int styled_bid(void) {
    int seat = table.turn, laid = worth[table.laid[seat]], money = money_of(&table, seat), leader = 0;
    const float *genes = styles[seat].genes, coin = (float)purse_total / SHARES;
    for (int other = 0; other < players; other++) leader = max(leader, other == seat ? 0 : scores[other]);
    float allowance = genes[PACED] < 0.5f ? (float)money / (rounds_left + 1) : genes[PACED] < 0.65f ? 0.8f * sqrtf(money * coin) : 2.86f * coin;
    float price = allowance * mood[seat] * (0.4f + 1.8f * genes[BOLDNESS] + 2.4f * powf(genes[BOLDNESS], 3));
    price /= powf(scale, fminf(1, 2 * genes[ADAPTS])); /* some bid as much for a point whatever the deck */
    price *= exp2f((0.5f * trait(genes, TILT, 0.2f) - 0.5f * fmaxf(0, 5 * genes[TILT] - 4)) * (rounds_left - 3));
    price *= exp2f(0.4f * trait(genes, BEHIND, 0.2f) * clip(leader - scores[seat], -2, 2));
    float stake = styled_stake(seat), limit = stake * price + 4.5f * coin * trait(genes, BASE, 0.55f);
    if (rounds_left && genes[CAP] < 0.25f) limit = fminf(limit, money * (0.25f + 2 * genes[CAP]));
    if (!rounds_left && genes[FINALE] < 0.35f && stake > 0.5f) limit = money;
    if (all_pay && genes[SUNK] < 0.3f) limit += laid * genes[SUNK] / 0.3f;
    limit += 3 * coin * trait(genes, WAVERS, 0.25f) * (uniform() - uniform());
    int cards = cards_for(&table, table.high + 1);
    if (!cards || laid + worth[cards] > limit) return 0;
    int aim = genes[JUMPS] < 0.1f ? table.high + 1 + below(4) * coin : genes[JUMPS] < 0.2f ? limit * 5 * genes[JUMPS] : 0;
    int jump = aim > table.high ? cards_for(&table, aim) : 0;
    return jump && laid + worth[jump] <= limit ? jump : cards;
}

/* ---- Who sits at the table */

static int by_success(const void *a, const void *b) {
    const Exploiter *x = a, *y = b;
    return descending(&(float){x->losses / (x->games + 1)}, &(float){y->losses / (y->games + 1)});
}

/* The half of the pool that beat the learner least gives way to offspring of the rest. */
static void breed(void) {
    qsort(pool, POOL, sizeof *pool, by_success);
    for (int n = 0; n < 4; n++) hall[champions++ % HALL] = pool[n].style;
    for (int n = 0; n < POOL / 2; n++) {
        Exploiter child = {any_style()};
        const Exploiter *parents[] = {&pool[below(POOL / 2)], &pool[below(POOL / 2)]};
        for (int gene = 0; gene < GENES; gene++)
            if (below(4)) child.style.genes[gene] = parents[below(2)]->style.genes[gene];
        pool[POOL / 2 + n] = child, pool[n].games *= 0.7f, pool[n].losses *= 0.7f;
    }
}

static void record_trial(Exploiter *exploiter, float learners_share) {
    static int trials;
    exploiter->games++, exploiter->losses += 1 - learners_share;
    if (++trials % (POOL * TRIAL) == 0) breed();
}

/* Seat 0 is the learner's. Returns the exploiter on trial, if it has all the other seats. */
static Exploiter *seat_players(void) {
    int twins = uniform() < TWINS;
    Exploiter *on_trial = NULL;
    styles[0] = (Style){.learns = 1};
    for (int seat = 1; seat < players; seat++) {
        float kind = uniform();
        if (twins && seat > 1) styles[seat] = styles[1];
        else if (kind < SELVES) styles[seat] = (Style){.learns = 1, .error = below(2) ? 0.1f * uniform() : 0};
        else if (kind < SELVES + EXPLOITERS) on_trial = &pool[below(POOL)], styles[seat] = on_trial->style;
        else if (kind < SELVES + EXPLOITERS + CHAMPIONS && champions) styles[seat] = hall[below(min(champions, HALL))];
        else styles[seat] = any_style();
    }
    return twins || players == 2 ? on_trial : NULL;
}
