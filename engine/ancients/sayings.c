#include "engine/ancients/sayings.h"

const Saying ancients_sayings[] = {
    {"MOVE", "go, march, advance, walk, run, ride, head, send, proceed, redeploy, withdraw, "
             "retreat, retire, fall back, pull back, occupy, take, seize, to, onto, toward, "
             "towards, <way>, head for, make for"},
    {"MOVE forward", "move up, advance"},
    {"MOVE back", "withdraw, retreat, retire, fall back, pull back"},
    {"CHARGE", "attack, assault, engage, rush, hit, fight, go for, close with"},
    {"CHARGE ... against", "send, send in, throw, hurl, launch"},
    {"SKIRMISH", "harass, harry, skirmish with"},
    {"HOLD", "take the charge, receive the charge, "
             "stay, stand, halt, stop, wait, remain, stay put, stand fast, stand firm, stand "
             "still, hold fast, hold firm, hold position, hold the line, hold ground, stand "
             "ground, hold your ground, hold their ground, stand your ground, stand their ground, "
             "hold your position, hold their position, stay where you are, stay where they are, "
             "hold where you are, hold still, hold steady"},
    {"HOLD facing", "face, turn to face, turn, wheel"},
    {"FORM", "form up, formation, deploy, adopt, reform, change formation"},
    {"FORM line", "line"},
    {"FORM column", "column"},
    {"FORM phalanx", "phalanx"},
    {"FORM wedge", "wedge"},
    {"FORM pincer", "pincer"},
    {"FORM testudo", "testudo"},
    {"FORM schiltron", "schiltron"},
    {"FIRE", "shoot, target, aim, open fire, loose, volley"},
    {"FIRE any", "fire at will, shoot at will"},
    {"FIRE none", "hold fire, hold your fire, hold their fire, cease fire, ceasefire"},
    {"EVADE", "evasion, dodge"},
    {"facing", "face, turn to face"},
    {"any", "nearest, nearest enemy, closest, closest enemy, enemy, nearest unit"},
    {"safely", "safe, if safe, when safe, if it is safe"},
    {"wing", "wing, flank"},
    {"centre", "center"},
    {"testudo", "tortoise"},
    {"schiltron", "schiltrom"},
    {"", "inch, by, unit, formation, point, position"},
    {0},
};
