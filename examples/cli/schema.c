/* The parameter table as an XML Schema, which is data/schema/bough.xsd. XSD 1.0 cannot count children that
 * come in any order, or compare attributes, so those checks are left to the compiler. */
#include "cli/elements.h"
#include "compiler/xml/value.h"

#include <string.h>

#define NUMBER "[+\\-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+\\-]?\\d+)?"
#define PAIR NUMBER " ?: ?" NUMBER
#define POINT NUMBER "(, ?| )" NUMBER "(, ?| )" NUMBER

/* Those that may be a file of their own. */
static const char *const roots[] = {"tree", "bark", "spray", "forest", "platform"};

static void print_pattern_type(bough_bytes *text, const char *name, const char *pattern) {
    bough_bytes_print(
        text,
        "  <xs:simpleType name=\"%s\"><xs:restriction base=\"xs:token\"><xs:pattern value=\"%s\"/>"
        "</xs:restriction></xs:simpleType>\n",
        name, pattern);
}

static void print_range(bough_bytes *text, const bough_param *param) {
    bough_bytes_print(text,
                      "<xs:restriction base=\"xs:%s\"><xs:minInclusive value=\"%.10g\"/>"
                      "<xs:maxInclusive value=\"%.10g\"/></xs:restriction>",
                      bough_param_is_whole(param) ? "integer" : "float", param->min, param->max);
}

static void print_keywords(bough_bytes *text, const bough_param *param) {
    bough_bytes_print(text, "<xs:restriction base=\"xs:token\">");
    for (int i = 0; i <= (int)param->max; i++) {
        bough_bytes_print(text, "<xs:enumeration value=\"");
        bough_value_print(param, &(double){i}, 1, text);
        bough_bytes_print(text, "\"/>");
    }
    bough_bytes_print(text, "</xs:restriction>");
}

static void print_value_type(bough_bytes *text, const bough_param *param) {
    static const char *const bases[] = {[BOUGH_PARAM_SWITCH] = "xs:boolean",
                                        [BOUGH_PARAM_COLOR] = "color",
                                        [BOUGH_PARAM_VECTOR] = "vector",
                                        [BOUGH_PARAM_PATH] = "path"};
    if (bough_param_is_text(param)) {
        bough_bytes_print(
            text, "<xs:restriction base=\"xs:string\"><xs:maxLength value=\"%.0f\"/></xs:restriction>",
            param->max);
    } else if (param->type < BOUGH_COUNT_OF(bases) && bases[param->type]) {
        bough_bytes_print(text, "<xs:restriction base=\"%s\"/>", bases[param->type]);
    } else if (param->type == BOUGH_PARAM_KEYWORD) {
        print_keywords(text, param);
    } else if (param->type == BOUGH_PARAM_CURVE || param->type == BOUGH_PARAM_DENSITY) {
        bough_bytes_print(text, "<xs:union memberTypes=\"curve\"><xs:simpleType>");
        print_range(text, param);
        bough_bytes_print(text, "</xs:simpleType></xs:union>");
    } else {
        print_range(text, param);
    }
}

/* The default is told, not declared: a tool that filled it in would set attributes that exclude each other.
 */
static void print_attribute(bough_bytes *text, const bough_param *param) {
    bough_bytes_print(
        text, "    <xs:attribute name=\"%s\"><xs:annotation><xs:documentation><![CDATA[%s Allowed is ",
        param->name, param->help);
    bough_value_describe(param, text);
    bough_bytes_print(text, "%s", bough_param_is_text(param) ? "" : "; the default is ");
    bough_value_print(param, param->initial, param->initial_count, text);
    bough_bytes_print(text, ".]]></xs:documentation></xs:annotation><xs:simpleType>");
    print_value_type(text, param);
    bough_bytes_print(text, "</xs:simpleType></xs:attribute>\n");
}

/* Elements of one name may differ by where they stand; later ones are numbered. */
static void print_type_name(bough_bytes *text, const element_list *elements, const bough_section *section) {
    int namesakes = 0;
    for (const xml_element *earlier = elements->items; earlier->parts[0] != section; earlier++) {
        namesakes += strcmp(earlier->parts[0]->name, section->name) == 0;
    }
    bough_bytes_print(text, namesakes ? "%s-element-%d" : "%s-element", section->name, namesakes + 1);
}

static void print_declaration(bough_bytes *text, const element_list *elements, const bough_section *section,
                              int indent) {
    bough_bytes_print(text, "%*s<xs:element name=\"%s\" type=\"", indent, "", section->name);
    print_type_name(text, elements, section);
    bough_bytes_print(text, "\"/>\n");
}

static void print_type(bough_bytes *text, const element_list *elements, const xml_element *element) {
    /* An element without content could not even hold a line break. */
    bool childless = element->parts[0]->child_count == 0;
    bough_bytes_print(text, "\n  <xs:complexType name=\"");
    print_type_name(text, elements, element->parts[0]);
    bough_bytes_print(
        text,
        "\">\n    <xs:annotation><xs:documentation><![CDATA[%s]]></xs:documentation></xs:annotation>\n"
        "    %s\n",
        element->parts[0]->help,
        childless ? "<xs:simpleContent><xs:extension base=\"blank\">"
                  : "<xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">");
    for (const bough_section *const *part = element->parts; *part; part++) {
        for (size_t i = 0; i < (*part)->child_count; i++) {
            print_declaration(text, elements, (*part)->children[i].section, 6);
        }
    }
    bough_bytes_print(text, "%s", childless ? "" : "    </xs:choice>\n");
    for (const bough_section *const *part = element->parts; *part; part++) {
        for (size_t i = 0; i < (*part)->param_count; i++) {
            print_attribute(text, &(*part)->params[i]);
        }
    }
    bough_bytes_print(text, "%s  </xs:complexType>\n",
                      childless ? "    </xs:extension></xs:simpleContent>\n" : "");
}

void print_schema(const element_list *elements, bough_bytes *text) {
    bough_bytes_print(text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                            "<!-- Made from Bough's parameter table; see docs/species-xml.md. -->\n"
                            "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">\n");
    for (size_t i = 0; i < BOUGH_COUNT_OF(roots); i++) {
        bough_bytes_print(text, "  <xs:element name=\"%s\" type=\"%s-element\"/>\n", roots[i], roots[i]);
    }
    print_pattern_type(text, "blank", " ?");
    print_pattern_type(text, "color", "#?[0-9a-fA-F]{6}");
    print_pattern_type(text, "curve", PAIR "(([,;] ?| )" PAIR ")*");
    print_pattern_type(text, "vector", POINT);
    print_pattern_type(text, "path", POINT "( ?; ?" POINT ")*;?");
    for (size_t i = 0; i < elements->count; i++) {
        print_type(text, elements, &elements->items[i]);
    }
    bough_bytes_print(text, "</xs:schema>\n");
}
