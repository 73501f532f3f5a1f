#include "solver/guess/sketch.h"

enum { REACH = 2 };
static const uint8_t NEIGHBOUR_BITS[DEMINE_MAX_NEIGHBOURS] = {0, 1, 2, 8, 10, 16, 17, 18};

bool dm_sketch_suits(const dm_grid *grid)
{
    return grid->kind == DEMINE_GRID_SQUARE && !grid->wrap && grid->width <= DM_MOST_SIDE &&
           grid->height <= DM_MOST_SIDE &&
           (grid->width + 2 * DM_MARGIN) * (grid->height + 2 * DM_MARGIN) <= DM_MOST_SPOTS;
}

static void clear(dm_sketch *sketch, const dm_grid *grid)
{
    const int32_t stride = sketch->stride = (int32_t)grid->width + 2 * DM_MARGIN;
    for (int32_t bit = 0; bit < 64; bit++) {
        sketch->window[bit] =
            (bit / 8 - DM_WINDOW_CENTRE / 8) * stride + bit % 8 - DM_WINDOW_CENTRE % 8;
    }
    for (uint32_t i = 0; i < DEMINE_MAX_NEIGHBOURS; i++) {
        sketch->around[i] = sketch->window[DM_WINDOW_CORNER + NEIGHBOUR_BITS[i]];
    }
    const size_t count = (size_t)stride * (grid->height + 2 * DM_MARGIN);
    for (size_t spot = 0; spot < count; spot++) sketch->mine[spot] = 1;
    memset(sketch->ground, DM_SETTLED, count);
    memset(sketch->relief, 0, count * sizeof *sketch->relief);
    memset(sketch->counted, 0, count * sizeof *sketch->counted);
    sketch->safe.count = sketch->sea.count = sketch->frontier.count = 0;
    sketch->hazards = (dm_hazards){1, 1, 1};
}

static void copy_row(dm_sketch *sketch, uint32_t first, uint32_t width)
{
    const uint32_t spot = dm_sketch_spot(sketch, first);
    const uint8_t *restrict certainty = sketch->scene->knowns.certainty + first;
    const double *probability = sketch->scene->probability + first;
    uint8_t *restrict ground = sketch->ground + spot;
    for (size_t x = 0; x < width; x++) sketch->mine[spot + x] = (float)probability[x];
    for (size_t x = 0; x < width; x++) {
        ground[x] = (uint8_t)((certainty[x] == DEMINE_CERTAINTY_NONE) * DM_SEA +
                              (certainty[x] == DEMINE_CERTAINTY_SAFE) * DM_SAFE);
    }
}

static void add_clue(dm_sketch *sketch, const dm_clue *clue)
{
    const uint32_t spot = dm_sketch_spot(sketch, clue->cell);
    uint32_t counted = 0;
    for (uint32_t i = 0; i < DEMINE_MAX_NEIGHBOURS; i++) {
        uint8_t *ground = &sketch->ground[(int32_t)spot + sketch->around[i]];
        counted |= (uint32_t)(*ground >= DM_SEA) << NEIGHBOUR_BITS[i];
        *ground += *ground == DM_SEA;
    }
    sketch->counted[spot] = counted;
    sketch->need[spot] = (uint8_t)clue->need;
    sketch->size[spot] = clue->size;
}

static uint64_t four_bytes(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* Packs one bit of each of 8 bytes. */
static uint64_t gather_bits(const uint8_t *bytes, uint32_t bit)
{
    const uint64_t word = four_bytes(bytes) | four_bytes(bytes + 4) << 32;
    return (word >> bit & UINT64_C(0x0101010101010101)) * UINT64_C(0x0102040810204080) >> 56;
}

static void list_spots(dm_spots *list, uint32_t first, uint64_t columns)
{
    uint32_t count = list->count;
    for (; columns; columns &= columns - 1)
        list->items[count++] = (uint16_t)(first + dm_lowest_bit(columns));
    list->count = count;
}

static void list_row(dm_sketch *sketch, uint32_t y, uint32_t width)
{
    const uint32_t first = dm_sketch_spot(sketch, y * width);
    uint64_t odd = 0, uncertain = 0;
    for (uint32_t x = 0; x < width; x += 8) {
        odd |= gather_bits(sketch->ground + first + x, 0) << x;
        uncertain |= gather_bits(sketch->ground + first + x, 1) << x;
    }
    odd &= (UINT64_C(1) << width) - 1;
    uncertain &= (UINT64_C(1) << width) - 1;
    sketch->uncertain_rows[y] = uncertain;
    list_spots(&sketch->safe, first, odd & ~uncertain);
    list_spots(&sketch->sea, first, uncertain & ~odd);
    list_spots(&sketch->frontier, first, uncertain & odd);
}

void dm_sketch_draw(dm_sketch *sketch, const dm_scene *scene)
{
    const dm_grid *grid = scene->view.grid;
    sketch->scene = scene;
    clear(sketch, grid);
    for (uint32_t y = 0; y < grid->height; y++) copy_row(sketch, y * grid->width, grid->width);
    for (uint32_t c = 0; c < scene->knowns.clue_count; c++)
        add_clue(sketch, &scene->knowns.clues[c]);
    for (uint32_t y = 0; y < grid->height; y++) list_row(sketch, y, grid->width);
}

typedef struct chances {
    float all_safe, all_mines, mines;
} chances;

static chances chances_of(const dm_sketch *sketch, uint32_t spot, uint64_t cells)
{
    chances of = {1, 1, 0};
    for (; cells; cells &= cells - 1) {
        const float mine = sketch->mine[(int32_t)spot + sketch->window[dm_lowest_bit(cells)]];
        of.all_safe *= 1 - mine;
        of.all_mines *= mine;
        of.mines += mine;
    }
    return of;
}

/* A number that counts some of a cell's neighbours, and some other cells. */
typedef struct overlap {
    uint64_t inner, outer;
    uint32_t need;
} overlap;

/* The cell's number decides cells when it is the least or the most that the other one allows. */
static float progress_by(const dm_sketch *sketch, uint32_t spot, uint64_t untold, overlap other)
{
    const chances inner = chances_of(sketch, spot, other.inner),
                  outer = chances_of(sketch, spot, other.outer),
                  rest = chances_of(sketch, spot, untold & ~other.inner);
    const float least = other.need >= dm_count_bits(other.outer) ? outer.all_mines
                        : other.need == 1                        ? outer.mines
                                                                 : inner.all_safe;
    const float most = other.need > dm_count_bits(other.inner) ? 0
                       : other.need == 1                       ? inner.mines
                                                               : outer.all_safe;
    return least * rest.all_safe + most * rest.all_mines;
}

/* Takes from `untold` the cells of each number that the spot sees whole, and lists the others. */
static uint32_t list_overlaps(const dm_sketch *sketch, uint32_t spot, dm_outlook *outlook,
                              overlap *overlaps)
{
    const uint64_t own = outlook->untold;
    uint32_t count = 0;
    for (int32_t y = -REACH; y <= REACH; y++) {
        for (int32_t x = -REACH; x <= REACH; x++) {
            const int32_t number = (int32_t)spot + y * sketch->stride + x;
            if (!sketch->counted[number]) continue;
            const uint64_t cells =
                ((uint64_t)sketch->counted[number] << (DM_WINDOW_CORNER + 8 * y + x)) &
                ~(UINT64_C(1) << DM_WINDOW_CENTRE);
            if (!(cells & own)) continue;
            outlook->is_remote = false;
            if (cells & ~own) {
                overlaps[count++] = (overlap){cells & own, cells & ~own, sketch->need[number]};
            } else if ((cells & outlook->untold) == cells) {
                outlook->untold ^= cells;
            }
        }
    }
    return count;
}

dm_outlook dm_sketch_outlook(const dm_sketch *sketch, uint32_t spot)
{
    dm_outlook outlook = {.is_remote = true};
    for (uint32_t i = 0; i < DEMINE_MAX_NEIGHBOURS; i++) {
        const uint64_t is_uncertain = sketch->ground[(int32_t)spot + sketch->around[i]] >= DM_SEA;
        outlook.untold |= is_uncertain << (DM_WINDOW_CORNER + NEIGHBOUR_BITS[i]);
    }
    overlap overlaps[(2 * REACH + 1) * (2 * REACH + 1)];
    const uint32_t count = list_overlaps(sketch, spot, &outlook, overlaps);
    if (!outlook.untold) return outlook;

    outlook.progress = chances_of(sketch, spot, outlook.untold).all_safe;
    for (const overlap *other = overlaps; other < overlaps + count; other++) {
        if (other->inner & ~outlook.untold) continue;
        const float progress = progress_by(sketch, spot, outlook.untold, *other);
        if (progress > outlook.progress) outlook.progress = progress < 1 ? progress : 1;
    }
    return outlook;
}
