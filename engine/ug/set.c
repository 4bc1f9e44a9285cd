#include "engine/ug/set.h"

int ug_member(UgSet set, int place)
{
    int member = 0;
    while (!ug_in(set, member) || --place > 0)
        member++;
    return member;
}

const char *ug_names(Arena *arena, const Game *game, UgSet seats)
{
    const char *names[MOST_SEATS] = {0};
    int count = 0;
    for (int seat = 0; seat < game->seats; seat++) {
        if (ug_in(seats, seat))
            names[count++] = game->names[seat];
    }
    return string_join(arena, names, count, ", ", " and ");
}

void ug_seat_codec(Codec *codec, const char *key, int *seat)
{
    const Game *game = codec_context(codec);
    int number = *seat + 1;
    codec_int(codec, key, &number, 0, game->seats);
    *seat = number - 1;
}

void ug_seats_codec(Codec *codec, const char *key, UgSet *seats)
{
    const Game *game = codec_context(codec);
    int numbers[MOST_SEATS] = {0};
    int count = 0;
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        if (ug_in(*seats, seat))
            numbers[count++] = seat + 1;
    }
    codec_optional(codec, count == 0);
    codec_ints(codec, key, numbers, &count, 0, MOST_SEATS, 1, game->seats);
    for (int i = 0; i < count && codec_ok(codec); i++)
        *seats = ug_with(*seats, numbers[i] - 1);
}
