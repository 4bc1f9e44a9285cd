/* What loads is safe to resolve and to view. */
#include "engine/ubonga/campaign/saving.h"

#include <stdio.h>

#include "engine/ubonga/campaign/catalogue.h"
#include "engine/ubonga/campaign/customs.h"
#include "engine/ubonga/campaign/regard.h"

static void dilemma_codec(Codec *codec, const Dilemma **dilemma)
{
    char key[KEY_ROOM] = "";
    if (!codec_loading(codec))
        snprintf(key, sizeof key, "%s", (*dilemma)->key);
    codec_text(codec, "dilemma", key, sizeof key);
    if (codec_loading(codec))
        *dilemma = catalogue_find(key);
    codec_require(codec, *dilemma != NULL, "a dilemma must be one of the campaign's");
}

static void matter_codec(Codec *codec, void *item)
{
    Matter *matter = item;
    dilemma_codec(codec, &matter->dilemma);
    codec_int(codec, "week", &matter->week, 1, MOST_TURNS);
    codec_unless_zero(codec, "figure", &matter->figure, 0, MOST_FIGURE);
    codec_unless_zero(codec, "man", &matter->man, 0, MOST_COUNT);
    codec_optional(codec, matter->them == CIRCLE_VILLAGE);
    CODEC_ENUM(codec, "them", &matter->them, regard_circles);
}

static void decision_codec(Codec *codec, void *item)
{
    Decision *decision = item;
    codec_int(codec, "week", &decision->week, 1, MOST_TURNS);
    dilemma_codec(codec, &decision->dilemma);
    if (!codec_ok(codec))
        return;
    const char *words[MOST_ANSWERS];
    int count = dilemma_words(decision->dilemma, words);
    if (codec_require(codec, count > 0, "a decision must be of a dilemma that has answers"))
        codec_name(codec, "answer", &decision->answer, words, count);
}

static void regard_codec(Codec *codec, void *item)
{
    int *regard = item;
    for (Circle circle = CIRCLE_VILLAGE + 1; circle < CIRCLE_COUNT; circle++)
        codec_unless_zero(codec, regard_circles[circle], &regard[circle], -MOST_REGARD,
                          MOST_REGARD);
}

static void customs_codec(Codec *codec, void *item)
{
    bool *customs = item;
    for (Custom custom = CUSTOM_NONE + 1; custom < CUSTOM_COUNT; custom++)
        codec_unless_false(codec, customs_table[custom].name, &customs[custom]);
}

void saving_affairs(Codec *codec, void *item)
{
    Outpost *post = item;
    Affairs *affairs = &post->affairs;
    codec_require(codec, post->fate == FATE_IN_COMMAND, "in a campaign no command ends");
    const struct {
        const char *key;
        int *value;
        int lowest;
    } counts[] = {
        {"slavers", &affairs->slavers, -MOST_COUNT},
        {"siege_week", &affairs->siege_week, 0},
        {"regard_points", &affairs->regard_points, -MOST_COUNT},
        {"successions", &affairs->successions, 0},
        {"falls", &affairs->falls, 0},
        {"assaults_held", &affairs->assaults_held, 0},
        {"reliefs", &affairs->reliefs, 0},
        {"charted_by_others", &affairs->charted_by_others, 0},
        {"befriended_by_others", &affairs->befriended_by_others, -MOST_COUNT},
    };
    for (int i = 0; i < COUNT_OF(counts); i++)
        codec_unless_zero(codec, counts[i].key, counts[i].value, counts[i].lowest, MOST_COUNT);
    codec_object(codec, "regard", regard_codec, affairs->regard);
    codec_object(codec, "customs", customs_codec, affairs->customs);
    codec_optional(codec, !affairs->matter.dilemma);
    codec_object(codec, "matter", matter_codec, &affairs->matter);
    codec_require(codec, !affairs->matter.dilemma || !affairs->matter.dilemma->outcome,
                  "the week's matter must have answers");
    codec_list(codec, "sequels", matter_codec, affairs->sequels, sizeof(Matter),
               &affairs->sequel_count, 0, MOST_SEQUELS);
    codec_list(codec, "decisions", decision_codec, affairs->decisions, sizeof(Decision),
               &affairs->decision_count, 0, MOST_DECISIONS);
}
