/* pbem inspect: shows how a mail is read. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "pbem/cli/frame/shell.h"
#include "pbem/mail/message.h"
#include "pbem/mail/read/reader.h"
#include "pbem/moderate/frame/call.h"

static const char *const kind_names[] = {
    [MAIL_HUMAN] = "human",
    [MAIL_AUTO] = "auto",
    [MAIL_BOUNCE] = "bounce",
};

static const char *const kind_words[] = {
    [MAIL_HUMAN] = "a person's mail",
    [MAIL_AUTO] = "sent by a program, so never answered or taken as orders",
    [MAIL_BOUNCE] = "a bounce, so never answered or taken as orders",
};

static Json *describe(Arena *arena, const Message *message)
{
    Json *json = json_object(arena);
    json_put_string(json, "kind", kind_names[message->kind]);
    json_put_string(json, "from", message->from);
    json_put_string(json, "subject", message->subject);
    json_put_string(json, "text", message->text);
    json_put_string(json, "quoted", message->quoted);
    json_put_string(json, "trouble", message->trouble);
    json_put_bool(json, "ours", message->ours);
    json_put_string(json, "message_id", message->message_id);
    json_put_strings(json, "references", message->references.items, message->references.count);
    Json *attachments = json_put_array(json, "attachments");
    EACH (const Attachment, attachment, message->attachments) {
        Json *item = json_put_object(attachments, NULL);
        json_put_string(item, "name", attachment->name);
        json_put_string(item, "type", attachment->type);
        json_put_int(item, "size", (int)attachment->content.size);
    }
    if (message->kind == MAIL_BOUNCE) {
        Json *bounce = json_put_object(json, "bounce");
        json_put_string(bounce, "address", message->bounced_address);
        json_put_string(bounce, "message_id", message->bounced_message_id);
        json_put_string(bounce, "reason", message->bounce_reason);
        json_put_bool(bounce, "delay", message->bounce_is_delay);
    }
    return json;
}

static void print_fact(const char *name, const char *value)
{
    if (value && *value)
        printf("%-10s%s\n", name, value);
}

static void print_lines(Arena *arena, const char *title, const char *text)
{
    printf("\n%s:%s\n", title, *text ? "" : " nothing");
    Strings lines = string_lines(arena, text);
    for (int i = 0; i < lines.count; i++)
        printf("%s%s\n", *lines.items[i] ? "    " : "", lines.items[i]);
}

static void print_message(const Call *call, const Message *message)
{
    print_fact("Kind:", message->ours ? "one of pbem's own mails" : kind_words[message->kind]);
    print_fact("From:", *message->from ? message->from : "no address that can be answered");
    print_fact("Subject:", message->subject);
    print_fact(message->bounce_is_delay ? "Delayed:" : "Failed:", message->bounced_address);
    print_fact("Reason:", message->bounce_reason);
    EACH (const Attachment, attachment, message->attachments)
        printf("%-10s%s (%s, %zu bytes)\n",
               "Attached:", *attachment->name ? attachment->name : "a part with no name",
               attachment->type, attachment->content.size);
    print_fact("Trouble:", message->trouble);
    print_lines(call->arena, "Newly typed", message->text);
    if (call_flag(call, "quoted"))
        print_lines(call->arena, "Left out as quotation", message->quoted);
}

/* A mail past the limit is no error here: what its sender would be told is part of the answer. */
static bool read_start(Arena *arena, const char *path, Bytes *raw, Error *error)
{
    FILE *file = string_equal(path, "-") ? stdin : fopen(path, "rb");
    if (!file)
        return FAIL(error, ERROR_DATA, "cannot read %s: %s", path, strerror(errno));
    char *data = arena_alloc(arena, MAIL_SIZE_LIMIT + 2);
    *raw = (Bytes){data, fread(data, 1, MAIL_SIZE_LIMIT + 1, file)};
    int cause = ferror(file) ? errno : 0;
    fclose(file);
    return cause == 0 || FAIL(error, ERROR_DATA, "cannot read %s: %s", path, strerror(cause));
}

static bool run(Call *call, Error *error)
{
    Bytes raw;
    if (!read_start(call->arena, call->arguments.items[0], &raw, error))
        return false;
    Message message = message_read(call->arena, raw, raw.size);
    if (call->json)
        shell_print_json(call, describe(call->arena, &message));
    else
        print_message(call, &message);
    return true;
}

static const Flag flags[] = {
    {"quoted", NULL, "also show what was left out as quotation"},
    {0},
};

const Command inspect_command = {
    .name = "inspect",
    .group = GROUP_AUDIT,
    .arguments = "FILE",
    .fewest_arguments = 1,
    .most_arguments = 1,
    .summary = "show how a mail is read",
    .help = "FILE is one raw mail, such as a saved .eml file, or - for standard input.\n"
            "Shows who sent it, whether a person did, and what they newly typed, which is\n"
            "all that is searched for orders. It needs no home and changes nothing.",
    .flags = flags,
    .run = run,
};
