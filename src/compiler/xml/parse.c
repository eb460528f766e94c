/* Bytes to a libxml2 tree in which every element and attribute knows the line that it starts on. */
#include "compiler/xml/document.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError *parser_error;
#else
typedef xmlError *parser_error;
#endif

typedef struct parse_state {
    bough_xml *xml;
    bough_error *error;
    bool failed;
    bool undecodable;
} parse_state;

static void *as_private(int line) {
    return (void *)(intptr_t)line; // NOLINT(performance-no-int-to-ptr): a number, never dereferenced
}

/* Later errors only follow from the first. */
static void fail_once(xmlParserCtxt *parser, int line, const char *message) {
    parse_state *state = parser->_private;
    if (!state->failed) {
        message = state->undecodable ? "it has bytes that its encoding lacks; save it as UTF-8" : message;
        bough_xml_report(state->xml, line, state->error, "not valid XML: %.*s", (int)strcspn(message, "\n"),
                         message);
    }
    state->failed = true;
}

static void on_error(void *parser, parser_error error) {
    if (error->level >= XML_ERR_ERROR) {
        bool blank = error->code == XML_ERR_DOCUMENT_EMPTY;
        fail_once(parser, error->line,
                  blank || !error->message ? "it must start with a tag" : error->message);
    }
}

/* The decoder reports to the thread's handler, which would print. The parser then fails where the text stops.
 */
static void on_decoder_error(void *state, parser_error error) {
    ((parse_state *)state)->undecodable |= error->domain == XML_FROM_I18N;
}

/* The signature is libxml2's. */
static void on_entity(void *parser, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content) { // NOLINT(readability-non-const-parameter)
    (void)name, (void)type, (void)public_id, (void)system_id, (void)content;
    fail_once(parser, xmlSAX2GetLineNumber(parser),
              "entity declarations are not allowed; write the value out");
    xmlStopParser(parser);
}

static bool starts_name(const xmlChar *at, const xmlAttr *attribute) {
    int length = xmlStrlen(attribute->name);
    return xmlStrncmp(at, attribute->name, length) == 0 && strchr("= \t\r\n", at[length]);
}

/* libxml2 keeps only the line on which a start tag ends. The tag is still in its buffer, though, and can
 * hold no other '<'. */
static void note_lines(const xmlParserInput *input, xmlNode *element) {
    const xmlChar *at = input->cur;
    int line = input->line;
    while (at > input->base && *at != '<') {
        line -= *--at == '\n';
    }
    element->_private = as_private(line);
    xmlAttr *attribute = element->properties;
    for (xmlChar quote = 0; attribute && at < input->cur; at++) {
        line += *at == '\n';
        if (quote || *at == '"' || *at == '\'') {
            quote = !quote ? *at : *at == quote ? 0 : quote;
        } else if (strchr(": \t\r\n", *at) && starts_name(at + 1, attribute)) {
            attribute->_private = as_private(line);
            attribute = attribute->next;
        }
    }
    for (; attribute; attribute = attribute->next) {
        attribute->_private = element->_private;
    }
}

static void on_element(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                       int namespace_count, const xmlChar **namespaces, int attribute_count,
                       int default_count, const xmlChar **attributes) {
    xmlParserCtxt *parser = context;
    const xmlNode *parent = parser->node;
    xmlSAX2StartElementNs(context, name, prefix, uri, namespace_count, namespaces, attribute_count,
                          default_count, attributes);
    if (parser->node && parser->node != parent) {
        note_lines(parser->input, parser->node);
    }
}

/* Notes the line of a text node's first visible character. The parser stands at the end of the run. */
static void on_text(void *context, const xmlChar *text, int length) {
    xmlParserCtxt *parser = context;
    xmlSAX2Characters(context, text, length);
    xmlNode *node = parser->node ? parser->node->last : NULL;
    int lines_after = 0;
    for (int i = length; node && i-- > 0;) {
        int known = bough_xml_start_line(node->_private);
        int line = parser->input->line - lines_after;
        if (text[i] > ' ' && (known == 0 || line < known)) {
            node->_private = as_private(line);
        }
        lines_after += text[i] == '\n';
    }
}

static bool parse(bough_xml *xml, const void *bytes, size_t size, bough_error *error) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, xmlInitParser);
    xmlParserCtxt *parser = xmlNewParserCtxt();
    if (!parser) {
        return BOUGH_FAIL(error, BOUGH_ERROR_MEMORY, "out of memory");
    }
    parse_state state = {.xml = xml, .error = error};
    parser->_private = &state;
    parser->sax->serror = on_error;
    parser->sax->entityDecl = on_entity;
    parser->sax->startElementNs = on_element;
    parser->sax->characters = parser->sax->ignorableWhitespace = on_text;
    xmlStructuredErrorFunc hosts_handler = xmlStructuredError;
    void *hosts_context = xmlStructuredErrorContext;
    xmlSetStructuredErrorFunc(&state, on_decoder_error);
    xml->document =
        xmlCtxtReadMemory(parser, bytes, (int)size, NULL, NULL, XML_PARSE_NONET | XML_PARSE_NOCDATA);
    xmlSetStructuredErrorFunc(hosts_context, hosts_handler);
    if (!xml->document) {
        fail_once(parser, 1, "it cannot be decoded; save it as UTF-8");
    }
    xmlFreeParserCtxt(parser);
    return !state.failed;
}

static bool check_size(const bough_xml *xml, size_t size, bough_error *error) {
    if (size > BOUGH_XML_MAX_BYTES) {
        return BOUGH_FAIL(error, BOUGH_ERROR_LIMIT, "%s: the file is too large, allowed is up to %zu MB",
                          xml->path, BOUGH_XML_MAX_BYTES >> 20);
    }
    return size > 0 || BOUGH_XML_FAIL(xml, 1, error, "the file is empty");
}

bough_xml *bough_xml_parse(const void *bytes, size_t size, const char *path, bough_error *error) {
    bough_xml *xml = calloc(1, sizeof *xml);
    if (xml) {
        xml->path = strdup(path);
    }
    bool ok = (xml && xml->path) || BOUGH_FAIL(error, BOUGH_ERROR_MEMORY, "out of memory");
    if (!ok || !check_size(xml, size, error) || !parse(xml, bytes, size, error)) {
        bough_xml_close(xml);
        return NULL;
    }
    return xml;
}
