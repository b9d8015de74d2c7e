EXTENSION = pg_hive
EXTVERSION = 0.1.0
MODULE_big = pg_hive

# A folder includes only from those before it.
LAYERS = common executor java value process functions transform jvm load \
	hiveql/parse hiveql/catalog hiveql/analyze hiveql/emit hiveql/statements hiveql/run
PARSER = src/hiveql/parse
GENERATED = $(PARSER)/grammar.c $(PARSER)/scanner.c
OBJS = $(patsubst %.c,%.o,$(sort $(wildcard $(LAYERS:%=src/%/*.c)) $(GENERATED))) src/pg_hive.o

# The install script is the .sql files beside the C: the types first, then layer by layer.
TYPE_SQL = $(wildcard src/value/hive_string.sql src/value/hive_value.sql)
LAYER_SQL = $(foreach layer,$(LAYERS),$(sort $(wildcard src/$(layer)/*.sql)))
INSTALL_SQL = src/prologue.sql $(TYPE_SQL) $(filter-out $(TYPE_SQL),$(LAYER_SQL)) src/epilogue.sql
DATA_built = $(EXTENSION)--$(EXTVERSION).sql

REGRESS = $(sort $(basename $(notdir $(wildcard sql/*.sql))))
REGRESS_OPTS = --encoding=UTF8 --no-locale --load-extension=$(EXTENSION)

PKG_CONFIG ?= pkg-config
LIBRARIES = libpcre2-8 icu-uc icu-i18n libxml-2.0 libcrypto zlib
PG_CPPFLAGS := -Isrc -DPG_HIVE_VERSION='"$(EXTVERSION)"' $(shell $(PKG_CONFIG) --cflags $(LIBRARIES))
SHLIB_LINK := $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lm

# Java never fuses a multiplication with an addition, and the last digit would show it.
PG_CFLAGS = -ffp-contract=off -MMD -MP

# Calls between our own files need not go through the dynamic linker.
ifeq ($(shell uname -s),Linux)
PG_CFLAGS += -fno-semantic-interposition -fno-plt
SHLIB_LINK += -Wl,-Bsymbolic
endif

# The server's JIT would find nothing here small enough to inline.
override with_llvm = no

# The program that runs scripts for the server.
SUPERVISOR = src/process/supervisor/pg_hive_supervisor

# The hiveql program.  Its objects are apart from the module's, with which it may share sources.
CLI = src/cli/hiveql
CLI_SOURCES = $(sort $(wildcard src/cli/*.c)) src/load/listing.c
CLI_OBJS = $(CLI_SOURCES:.c=.cli.o)

EXTRA_CLEAN = $(CLI) $(CLI_OBJS) $(CLI_OBJS:.o=.d) \
	$(GENERATED) $(PARSER)/grammar.h $(OBJS:.o=.d) $(SUPERVISOR) $(SUPERVISOR).d

# The Java host is built where there are a JDK and Hive's jars, and installed with copies of them.
ifndef HIVE_CLASSPATH
HIVE_CLASSPATH := $(if $(shell command -v javac),$(shell scripts/fetch-jars --found))
endif
JAVA_BUILD = build/java
JAVA_INSTALL = $(DESTDIR)$(datadir)/pg_hive
EXTRA_CLEAN += $(JAVA_BUILD) $(JAVA_BUILD).classpath

PG_CONFIG ?= pg_config
PGXS := $(shell $(PG_CONFIG) --pgxs)
include $(PGXS)

$(DATA_built): $(INSTALL_SQL)
	cat $^ > $@

# PGXS's own rules would use whatever flex and bison the server's packager had, or none.
$(PARSER)/%.c $(PARSER)/%.h: $(PARSER)/%.y
	bison -d -o $(basename $@).c $<

$(PARSER)/scanner.c: $(PARSER)/scanner.l
	flex -o $@ $<

%.c: %.y
$(filter $(PARSER)/%,$(OBJS)): $(PARSER)/grammar.h

$(SUPERVISOR): src/process/supervisor/supervisor.c src/process/protocol.h
	$(CC) $(CFLAGS) $(CPPFLAGS) $< $(LDFLAGS) -o $@

all: $(SUPERVISOR)
install: install-supervisor
uninstall: uninstall-supervisor
.PHONY: install-supervisor uninstall-supervisor

install-supervisor: $(SUPERVISOR) installdirs
	$(INSTALL_PROGRAM) $< '$(DESTDIR)$(pkglibdir)/'

uninstall-supervisor:
	rm -f '$(DESTDIR)$(pkglibdir)/$(notdir $(SUPERVISOR))'

override CPPFLAGS += -I$(includedir) -DBINDIR='"$(bindir)"' -DSHAREDIR='"$(datadir)"'

%.cli.o: %.c
	$(CC) $(CFLAGS) $(CPPFLAGS) -c $< -o $@

$(CLI): $(CLI_OBJS)
	$(CC) $(CFLAGS) $^ $(LDFLAGS) $(LDFLAGS_EX) $(libpq) -lreadline -o $@

all: $(CLI)
install: install-cli
uninstall: uninstall-cli
.PHONY: install-cli uninstall-cli

install-cli: $(CLI)
	$(MKDIR_P) '$(DESTDIR)$(bindir)'
	$(INSTALL_PROGRAM) $< '$(DESTDIR)$(bindir)/'

uninstall-cli:
	rm -f '$(DESTDIR)$(bindir)/$(notdir $(CLI))'

ifneq ($(HIVE_CLASSPATH),)
all: $(JAVA_BUILD)/host.jar
endif
install: install-java
uninstall: uninstall-java
.PHONY: install-java uninstall-java always

$(JAVA_BUILD).classpath: always
	@mkdir -p $(@D)
	@echo '$(HIVE_CLASSPATH)' | cmp -s - $@ || echo '$(HIVE_CLASSPATH)' > $@

$(JAVA_BUILD)/host.jar: $(wildcard src/*/host/*.java) $(JAVA_BUILD).classpath
	@scripts/build-java-host $(JAVA_BUILD) '$(HIVE_CLASSPATH)' $(filter %.java,$^)

# Under sudo the jars are not found, but what make has built before is there.
install-java: all
	@if [ -f $(JAVA_BUILD)/host.jar ]; then \
		rm -rf '$(JAVA_INSTALL)' && $(MKDIR_P) '$(JAVA_INSTALL)/lib' && \
		$(INSTALL_DATA) $(JAVA_BUILD)/*.jar '$(JAVA_INSTALL)/' && \
		$(INSTALL_DATA) $(JAVA_BUILD)/lib/*.jar '$(JAVA_INSTALL)/lib/'; \
	else \
		echo 'Java functions are left out: they need a JDK, and scripts/fetch-jars or HIVE_CLASSPATH.'; \
	fi

uninstall-java:
	rm -rf '$(JAVA_INSTALL)'

# The last commit, for PGXN.
.PHONY: dist
dist:
	git archive --prefix=$(EXTENSION)-$(EXTVERSION)/ -o $(EXTENSION)-$(EXTVERSION).tar.gz HEAD

# For the linters.
print-%:
	@echo $($*)

-include $(OBJS:.o=.d) $(CLI_OBJS:.o=.d)
