<!-- Norway maple: five-lobed leaves in opposite pairs on long stalks. -->
<spray length="0.9" twig_color="#5a4636" shade="0.6">
  <leaf outline="palmate" length="0.095" stalk="0.55" width="0.46" tooth_depth="0.3" veins="5" color="#456926" stalk_color="#7a6a38"/>
  <twig length="0.82" thickness="0.009" wander="7">
    <shoots opposite="true" spacing="0.16" start="0.12" angle="55" length="0.58" bend="25"/>
    <shoots opposite="true" spacing="0.14" start="0.35" angle="45" length="0.38"/>
    <scatter per_node="2" at_tip="3" spacing="0.07" angle="65" angle_variation="28" gap="0.47" tumble="28" fold="8"/>
  </twig>
</spray>
