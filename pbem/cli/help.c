#include "pbem/cli/help.h"

#include <stdio.h>

#include "engine/registry.h"

static const char *const group_titles[] = {
    [GROUP_SET_UP] = "Setting up", [GROUP_RUN] = "Running",       [GROUP_MODERATE] = "Moderating",
    [GROUP_AUDIT] = "Auditing",    [GROUP_TRY] = "Trying it out",
};

static void print_flag(const char *spelling, const char *help)
{
    printf("  %-20s  %s\n", spelling, help);
}

static void print_common_flags(void)
{
    print_flag("-C DIR", "the home folder (or set PBEM_HOME)");
    print_flag("--json", "print the answer as JSON");
    print_flag("--help", "print this help");
}

void help_print_overview(const Command *const *commands)
{
    puts("usage: pbem [-C DIR] COMMAND [ARGUMENT...] [--json]\n\n"
         "Runs games by mail: reads orders, rolls checkable dice and sends reports.\n"
         "`pbem demo` shows it at work, and `pbem COMMAND --help` explains a command.");
    for (int group = 0; group < COUNT_OF(group_titles); group++) {
        printf("\n%s:\n", group_titles[group]);
        for (const Command *const *command = commands; *command; command++) {
            if ((*command)->group == (CommandGroup)group)
                printf("  %-10s  %s\n", (*command)->name, (*command)->summary);
        }
    }
    puts("\nFlags:");
    print_common_flags();
    print_flag("--version", "print the version");
}

static void print_rules(void)
{
    puts("\nRules, with their bots, and their options at the defaults:");
    for (const Rules *const *each = all_rules; *each; each++) {
        const Rules *rules = *each;
        printf("  %s: %s\n    bots: idle", rules->name, rules->summary);
        for (int i = 0; i < rules->bot_count; i++)
            printf(", %s", rules->bots[i].name);
        putchar('\n');
        for (int i = 0; i < rules->option_count; i++) {
            const Option *option = &rules->options[i];
            printf("    %s=%s\n        %s\n", option->name, option->usual, option->help);
        }
    }
}

void help_print_command(Arena *arena, const Command *command)
{
    const char *arguments = command->arguments;
    printf("usage: pbem %s %s%s[FLAG...]\n\n", command->name, arguments, *arguments ? " " : "");
    printf("%.1s%s.\n", string_upper(arena, command->summary), command->summary + 1);
    if (command->help)
        printf("\n%s\n", command->help);

    puts("\nFlags:");
    bool takes_rules = false;
    for (const Flag *flag = command->flags; flag && flag->name; flag++) {
        print_flag(string_format(arena, "--%s %s", flag->name, flag->value ? flag->value : ""),
                   flag->help);
        takes_rules = takes_rules || string_equal(flag->name, "rules");
    }
    print_common_flags();
    if (takes_rules)
        print_rules();
}
