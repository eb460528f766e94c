<!-- Acacia: feathery grey-green leaves in tufts on zigzag twigs. -->
<spray length="0.6" twig_color="#66564a" shade="0.35">
  <leaf outline="pinnate" length="0.075" width="0.5" lobes="7" veins="0" stalk="0.12" color="#4a6234" vein_color="#54693a"
        color_variation="0.25"/>
  <twig thickness="0.007" wander="22">
    <shoots spacing="0.06" angle="56" length="0.6"/>
    <shoots spacing="0.06" start="0.25" angle="54" length="0.42"/>
    <scatter per_node="2" at_tip="3" spacing="0.034" angle="62" angle_variation="30" gap="0.38" tumble="25"/>
  </twig>
</spray>
