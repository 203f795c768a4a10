# Tests against other people's map files, which cannot be kept in the project.

OUTSIDE_MAPS ?= ../shared/maps
WILD_MAPS ?= ../shared/wild-maps/real

.PHONY: test-outside

test-outside: $(BUILD)/owlbeast
	@sh tests/outside/run $(BUILD)/owlbeast '$(OUTSIDE_MAPS)'
	@sh tests/outside/wild $(BUILD)/owlbeast '$(WILD_MAPS)'

# Compares this build with each release. The tool needs the project's history, and builds them.
SAME_AS_RELEASE ?= ../shared/tools/same-as-release

.PHONY: test-releases

test-releases:
	@$(SETUP) ncurses git python3
	@$(MAKE) $(QUIETLY) all
	@env -u MAKEFLAGS python3 $(SAME_AS_RELEASE) $(BUILD)/owlbeast
