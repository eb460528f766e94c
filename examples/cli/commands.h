/* Each subcommand is one file and one row in main.c. It gets its own name as argv[0]. */
#ifndef BOUGH_CLI_COMMANDS_H
#define BOUGH_CLI_COMMANDS_H

int run_info(int argc, char **argv);
int run_export(int argc, char **argv);
int run_render(int argc, char **argv);
int run_ivy(int argc, char **argv);
int run_textures(int argc, char **argv);
int run_canopy(int argc, char **argv);
int run_forest(int argc, char **argv);
int run_import(int argc, char **argv);
int run_retouch(int argc, char **argv);
int run_bench(int argc, char **argv);
int run_parameters(int argc, char **argv);

#endif
