/* How the trainer plays a turn: a much simpler search than the bot's, so that it is quick. */

enum { CELLS_TRIED = 3, PLANS = 6 };

/* Two curios and their cells. `from` is where each lies among the tiles on offer, unless it is already taken. */
typedef struct { float value; int tile[2], cell[2], from[2]; } Plan;

static Setting setting;
static int seat, likely[TILES], ranking[TILES], best_cells[TILES][CELLS_TRIED], planned;
static float gains[TILES], top[SWEEP][CELLS_TRIED], luck;
static Plan plans[PLANS];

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
static int describe(const int8_t *cabinet, Inputs *out) {
    Grid colours, types;
    read_grid(&colours, cabinet, COLOUR), read_grid(&types, cabinet, TYPE);
    out->features.count = 0;
    context(types.empties, &out->features);
    int points = grid_features(&setting, &colours, &out->features, out->needs[COLOUR]);
    points += grid_features(&setting, &types, &out->features, out->needs[TYPE]);
    return points + joint_features(&setting, cabinet, &colours, &types, &out->features);
}

static float evaluate(const int8_t *cabinet) {
    Inputs inputs; Sum sum = {{0}};
    int points = describe(cabinet, &inputs);
    if (table.players == 1 && !memchr(cabinet, EMPTY, 12)) return points;
    accumulate(&sum, &inputs.features);
    for (int trait = 0; trait < 2; trait++) accumulate_needs(&sum, trait, inputs.needs[trait]);
    return points + output(&sum);
}

static float evaluate_plan(const Plan *plan) {
    int8_t cabinet[12];
    memcpy(cabinet, table.cabinets[seat], 12);
    for (int i = 0; i < 2; i++) cabinet[plan->cell[i]] = plan->tile[i];
    return evaluate(cabinet);
}

/* The best first. `ranking` is nearly in order already, from the last time. */
static void rank_tiles(void) {
    for (int i = 1; i < TILES; i++) {
        int tile = ranking[i], n = i;
        for (; n && gains[ranking[n - 1]] < gains[tile]; n--) ranking[n] = ranking[n - 1];
        ranking[n] = tile;
    }
}

/* Lists the tiles that are in the bag or outdoors, the best first. */
static int in_play(const int *outdoors, int *order) {
    int count = 0;
    rank_tiles();
    for (int i = 0; i < TILES; i++)
        if (likely[ranking[i]] || outdoors[ranking[i]]) order[count++] = ranking[i];
    return count;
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
    float plain[CROWNED];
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
                List list; list.count = 0; Need needs[5];
                cabinet[cell] = v * 6;
                read_grid(&grids[trait][v], cabinet, trait);
                if (trait == TYPE) context(grids[trait][v].empties, &list);
                points[trait][v] = grid_features(&setting, &grids[trait][v], &list, needs);
                accumulate(&sums[trait][v], &list), accumulate_needs(&sums[trait][v], trait, needs);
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
                for (int b = 0; b < BLOCKS; b++) sum.block[b] = sums[COLOUR][colour].block[b] + sums[TYPE][type].block[b];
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
    for (int t = 0; t < TILES; t++) ranking[t] = t;
}

/* Values the special tiles, then each column by the two best gains that it offers. See odds.py. */
static void weigh_columns(float *totals) {
    int order[TILES], size = 0, outdoors[TILES] = {0};
    float mean = 0, none[5], one[5], sweep = 0, unmet = 1;
    for (int i = 0; i < table.outdoors.count; i++) outdoors[table.outdoors.at[i]]++;
    for (int t = 0; t < SWEEP; t++) mean += gains[t] * likely[t], size += likely[t];
    gains[SWEEP] = mean / size, gains[DIP] = mean / size + 1;
    size += likely[SWEEP] + likely[DIP];
    int count = in_play(outdoors, order);
    for (int i = 0, good = 0; i < count; i++) {
        odds(good += likely[order[i]], size, none, one);
        sweep += gains[order[i]] * (unmet - none[4]), unmet = none[4];
    }
    gains[DIP] = (mean + sweep * likely[SWEEP] + gains[DIP] * likely[DIP]) / size + 1, gains[SWEEP] = sweep;
    in_play(outdoors, order);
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

/* ---- Choosing */

static int choose_column(const float *totals) {
    /* What a column does for the turn order is read off one likely cabinet. */
    int first = below(25), second = below(25), column = 0;
    int8_t cabinet[12];
    memcpy(cabinet, table.cabinets[seat], 12);
    cabinet[best_cells[first][0]] = first;
    cabinet[best_cells[second][best_cells[second][0] == best_cells[first][0]]] = second;
    float best = -999;
    for (int c = 0; c < 5; c++) {
        if (table.columns[c] != NOBODY) continue;
        table.columns[c] = seat;
        float value = totals[c] + evaluate(cabinet) + (table.round == table.rounds ? LANDSCAPE_POINTS[c] : 0);
        table.columns[c] = NOBODY;
        if (value > best) best = value, column = c;
    }
    return column;
}

static int any_column(void) {
    int column;
    do column = below(5); while (table.columns[column] != NOBODY);
    return column;
}

static int best_index(const Tiles *tiles) {
    int best = 0;
    for (int i = 1; i < tiles->count; i++)
        if (gains[tiles->at[i]] > gains[tiles->at[best]]) best = i;
    return best;
}

static int settle(int tile) {
    luck -= gains[note(TAKEN, tile)];
    while (tile >= SWEEP)
        if (tile == DIP) table.dips[seat]++, luck++, tile = draw();
        else renew_outdoors(), table.discards[SWEEP]++, tile = note(TAKEN, take(&table.outdoors, best_index(&table.outdoors)));
    luck += gains[tile];
    return tile;
}

/* Keeps in `plans` the placings whose two curios do best by themselves. */
static void plan_pair(int first, int second, int first_from, int second_from) {
    for (int i = 0; i < CELLS_TRIED; i++)
        for (int j = first == second ? i : 0; j < CELLS_TRIED; j++) {
            Plan plan = {top[first][i] + top[second][j], {first, second}, {best_cells[first][i], best_cells[second][j]}, {first_from, second_from}};
            if (plan.cell[0] == plan.cell[1] || plan.cell[0] == EMPTY || plan.cell[1] == EMPTY) continue;
            if (planned == PLANS && plan.value <= plans[PLANS - 1].value) continue;
            int n = planned < PLANS ? planned++ : PLANS - 1;
            for (; n && plans[n - 1].value < plan.value; n--) plans[n] = plans[n - 1];
            plans[n] = plan;
        }
}

/* Does a column's draws into `pool`, settles any special tile, and returns the best of `plans`.
   `luck` gains the sum of the two best gains that the draws allowed. */
static Plan gather(int column, Tiles *pool) {
    if (column == 4) renew_outdoors();
    else draw_into(pool, (int[]){3, 2, 1, 2}[column]);
    /* In column 2 one of the pair must be among the two drawn, which lie last. */
    int lowest = column == 1 ? pool->count - 2 : 1, a = lowest, b = 0, *at = pool->at;
    for (int i = lowest; i < pool->count; i++)
        for (int j = 0; j < i; j++)
            if (gains[at[i]] + gains[at[j]] > gains[at[a]] + gains[at[b]]) a = i, b = j;
    luck += gains[at[a]] + gains[at[b]], planned = 0;
    if (max(at[a], at[b]) >= SWEEP) {
        /* A sweep would clear away the other tile, so that one is taken first if the column allows. */
        if (at[a] >= SWEEP && at[b] != SWEEP && (column != 1 || b >= lowest)) { int later = a; a = b, b = later; }
        if (!column) table.discards[note(DISCARDED, at[3 - a - b])]++;
        int kept = at[b], first = settle(take(pool, a));
        if (!column) pool->count = 0;
        plan_pair(first, settle(column ? take(pool, best_index(pool)) : kept), EMPTY, EMPTY);
    } else
        for (int i = lowest; i < pool->count; i++)
            for (int j = 0; j < i; j++)
                if (max(at[i], at[j]) < SWEEP) plan_pair(at[i], at[j], i, j);
    survey();
    Plan best = {.value = -999};
    for (int i = 0; i < planned; i++)
        if ((plans[i].value = evaluate_plan(&plans[i])) > best.value) best = plans[i];
    return best;
}

/* Plays the seat's next turn up to the placing, which it returns. `value` is what the best placing is worth,
   less the luck of the draws: that has a mean of zero, so taking it out removes only noise. */
static Plan try_turn(int strays_column, int strays_plan, float *value) {
    float totals[5];
    Tiles hand = {0};
    table.landscape[next_space()] = NOBODY;
    survey();
    weigh_columns(totals);
    int column = strays_column ? any_column() : choose_column(totals), plenty = table.bag_size >= 8;
    Tiles *pool = column ? &table.outdoors : &hand;
    table.columns[note(CHOSEN, column)] = seat;
    if (table.round == table.rounds) table.contested[seat] += LANDSCAPE_POINTS[column];
    luck = -totals[column];
    Plan plan = gather(column, pool);
    *value = banked(seat) + plan.value - (plenty ? 0.8f * luck : 0);
    if (strays_plan) plan = plans[below(planned)];
    if (plan.from[0] != EMPTY) note(TAKEN, take(pool, plan.from[0])), note(TAKEN, take(pool, plan.from[1]));
    if (hand.count) table.discards[note(DISCARDED, hand.at[0])]++;
    return plan;
}
