/*
 * options.c
 *		Reads the command line, which is that of the hive command and a few options more.
 */
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/program.h"

#define EXIT_USAGE 2

CliOptions cli_options;

static const char help[] =
	"hiveql runs HiveQL on a PostgreSQL server that has the pg_hive extension.\n"
	"\n"
	"Usage:\n"
	"  hiveql [OPTION]... [-e TEXT | -f FILE] [URI]\n"
	"  hiveql [OPTION]... --emit (-e TEXT | -f FILE) [URI]\n"
	"  hiveql [OPTION]... --check PATH... [URI]\n"
	"\n"
	"Options:\n"
	"  -e TEXT                  run these statements\n"
	"  -f FILE                  run this script\n"
	"  -i FILE                  run this script first (default: ~/.hiverc)\n"
	"  -d, --define NAME=VALUE  set the variable ${NAME}\n"
	"      --hivevar NAME=VALUE the same\n"
	"      --hiveconf NAME=VALUE  set the setting ${hiveconf:NAME}\n"
	"      --database NAME      start in this Hive database, which is a schema\n"
	"  -S, --silent             print only rows, warnings and errors\n"
	"  -v, --verbose            print each statement before it runs\n"
	"      --check              list what will not run in scripts or folders; change nothing\n"
	"      --emit               print the script as SQL for psql; change nothing\n"
	"  -H, --help               show this help\n"
	"      --version            show the version\n"
	"\n"
	"Without -e or -f, statements come from the prompt or from standard input.\n"
	"The server is the one that the URI (postgresql://USER@HOST/DBNAME) names, or else\n"
	"PGHOST, PGPORT, PGUSER and PGDATABASE.\n";

static const struct option long_options[] = {
	{"check", no_argument, NULL, 'C'},
	{"database", required_argument, NULL, 'B'},
	{"define", required_argument, NULL, 'd'},
	{"emit", no_argument, NULL, 'E'},
	{"help", no_argument, NULL, 'H'},
	{"hiveconf", required_argument, NULL, 'c'},
	{"hivevar", required_argument, NULL, 'd'},
	{"silent", no_argument, NULL, 'S'},
	{"verbose", no_argument, NULL, 'v'},
	{"version", no_argument, NULL, 'V'},
	{NULL, 0, NULL, 0},
};

/* Without a message, getopt has printed one. */
static void
refuse_usage(const char *message)
{
	if (message)
		fprintf(stderr, "hiveql: %s\n", message);
	fputs("Try \"hiveql --help\".\n", stderr);
	exit(EXIT_USAGE);
}

static void
add_setting(const char *prefix, const char *assignment)
{
	char *setting = cli_format("%s%s", prefix, assignment);

	if (!strchr(setting, '=') || *assignment == '=')
		refuse_usage(cli_format("expected NAME=VALUE, not \"%s\"", assignment));
	cli_strings_add(&cli_options.settings, setting);
	free(setting);
}

static void
read_option(int option, const char *value)
{
	if ((option == 'e' || option == 'f') && (cli_options.text || cli_options.file))
		refuse_usage("give only one -e or -f");
	if ((option == 'C' || option == 'E') && cli_options.mode != CLI_RUN)
		refuse_usage("give only one of --check and --emit");

	switch (option)
	{
		case 'e':
			cli_options.text = value;
			break;
		case 'f':
			cli_options.file = value;
			break;
		case 'i':
			cli_strings_add(&cli_options.init_files, value);
			break;
		case 'd':
		case 'c':
			add_setting(option == 'd' ? "hivevar:" : "", value);
			break;
		case 'B':
			cli_options.database = value;
			break;
		case 'S':
			cli_options.silent = true;
			break;
		case 'v':
			cli_options.verbose = true;
			break;
		case 'C':
		case 'E':
			cli_options.mode = option == 'C' ? CLI_CHECK : CLI_EMIT;
			break;
		case 'H':
		case 'V':
			fputs(option == 'H' ? help : "hiveql (pg_hive) " PG_HIVE_VERSION "\n", stdout);
			exit(EXIT_SUCCESS);
		default:
			refuse_usage(NULL);
	}
}

static void
read_operand(const char *operand)
{
	bool is_uri =
		strstr(operand, "postgresql://") == operand || strstr(operand, "postgres://") == operand;

	if (is_uri && !cli_options.connection)
		cli_options.connection = operand;
	else if (is_uri)
		refuse_usage("give only one URI");
	else if (cli_options.mode == CLI_CHECK)
		cli_strings_add(&cli_options.paths, operand);
	else
		refuse_usage(cli_format("unexpected argument \"%s\"; a script needs -f before it, and a "
								"server's URI starts with postgresql://",
								operand));
}

static void
add_default_init_file(void)
{
	const char *home = getenv("HOME");
	char *path = home ? cli_format("%s/.hiverc", home) : NULL;

	if (path && access(path, F_OK) == 0)
		cli_strings_add(&cli_options.init_files, path);
	free(path);
}

void
cli_read_options(int argc, char **argv)
{
	int option;

	/* Hive takes -hiveconf as well as --hiveconf. */
	while ((option = getopt_long_only(argc, argv, "d:e:f:i:HSv", long_options, NULL)) != -1)
		read_option(option, optarg);
	for (int i = optind; i < argc; i++)
		read_operand(argv[i]);

	if (cli_options.mode == CLI_CHECK && cli_options.file)
		cli_strings_add(&cli_options.paths, cli_options.file);
	if (cli_options.mode == CLI_CHECK && cli_options.paths.count == 0 && !cli_options.text)
		refuse_usage("--check needs a script or a folder");
	if (cli_options.init_files.count == 0)
		add_default_init_file();
}
