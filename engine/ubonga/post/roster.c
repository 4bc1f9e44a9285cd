/* Counts and names the men. */
#include "engine/ubonga/post/roster.h"

static const char *const given_names[] = {
    "Ishar",  "Attar",  "Bhagwan", "Chanda", "Daya",   "Fateh",  "Ganda",   "Hira",
    "Jiwan",  "Kala",   "Lal",     "Mehar",  "Narain", "Pala",   "Ram",     "Sundar",
    "Tara",   "Uttam",  "Wazir",   "Amar",   "Buta",   "Dalip",  "Gurmukh", "Harnam",
    "Jawala", "Kishan", "Lehna",   "Mangal", "Nand",   "Partap", "Ratan",   "Sahib",
    "Teja",   "Ujagar", "Bishan",  "Deva",   "Gulab",  "Hukam",  "Jagat",   "Kehar",
    "Mula",   "Nihal",  "Prem",    "Sant",   "Sher",   "Thakur", "Basant",  "Gopal",
};

/* The first commander, and his successors in a campaign. */
static const char *const lieutenants[] = {"Lt Melville", "Lt Ashdown", "Lt Pellew",
                                          "Lt Crewe",    "Lt Tarrant", "Lt Dunmore"};

static bool is_in(const Man *man, int place)
{
    return man->health != HEALTH_DEAD && (place == EVERYWHERE || man->place == place);
}

Headcount roster_count(const Outpost *post, int place)
{
    Headcount count = {0};
    for (const Man *man = post->men; man < post->men + post->man_count; man++) {
        if (!is_in(man, place))
            continue;
        count.men++;
        count.soldiers += man->rank != RANK_PORTER;
        count.stretchers += man->health == HEALTH_STRETCHER;
        count.fit[man->rank] += man->health == HEALTH_FIT;
    }
    for (Rank rank = 0; rank < RANK_PORTER; rank++)
        count.fit_soldiers += count.fit[rank];
    count.fit_porters = count.fit[RANK_PORTER];
    return count;
}

int roster_hands(const Outpost *post)
{
    Headcount count = roster_count(post, AT_POST);
    return count.fit_soldiers - count.fit[RANK_LIEUTENANT];
}

Squad roster_fit(const Outpost *post, int place, Rank highest, Rank lowest)
{
    Squad squad = {0};
    for (Rank rank = highest; rank <= lowest; rank++)
        for (const Man *man = post->men; man < post->men + post->man_count; man++)
            if (man->rank == rank && man->place == place && man->health == HEALTH_FIT)
                squad.men[squad.count++] = (Man *)man;
    return squad;
}

const Man *roster_senior(const Outpost *post, int place)
{
    const Man *senior = NULL;
    for (const Man *man = post->men; man < post->men + post->man_count; man++)
        if (is_in(man, place) && (!senior || man->rank < senior->rank))
            senior = man;
    return senior;
}

const char *roster_name(Arena *arena, const Man *man)
{
    static const char *const titles[] = {
        [RANK_SERGEANT] = "Sgt", [RANK_CORPORAL] = "Cpl", [RANK_PRIVATE] = "Pte"};
    if (man->rank == RANK_LIEUTENANT)
        return lieutenants[greater(0, man->number - 1) % COUNT_OF(lieutenants)];
    if (man->rank == RANK_PORTER)
        return "a porter";
    return string_format(arena, "%s %s Singh", titles[man->rank],
                         given_names[man->number % COUNT_OF(given_names)]);
}

int roster_enlist(Outpost *post, Rank rank, int place, int count)
{
    Headcount now = roster_count(post, EVERYWHERE);
    bool porter = rank == RANK_PORTER;
    int room = porter ? MOST_PORTERS - (now.men - now.soldiers) : MOST_SOLDIERS - now.soldiers;
    count = clamp(count, 0, lesser(room, MOST_MEN - post->man_count));
    for (int i = 0; i < count; i++) {
        ubonga_count(&post->enlisted, !porter);
        post->men[post->man_count++] =
            (Man){.rank = rank, .number = porter ? 0 : post->enlisted, .place = place};
    }
    return count;
}
