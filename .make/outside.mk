# Tests against other people's map files, which cannot be kept in the project.

OUTSIDE_MAPS ?= ../shared/maps
WILD_MAPS ?= ../shared/wild-maps/real

.PHONY: test-outside

test-outside: $(BUILD)/owlbeast
	@sh tests/outside/run $(BUILD)/owlbeast '$(OUTSIDE_MAPS)'
	@sh tests/outside/wild $(BUILD)/owlbeast '$(WILD_MAPS)'
