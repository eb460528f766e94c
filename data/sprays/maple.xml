<!-- Norway maple: five-lobed leaves in opposite pairs on long stalks. -->
<spray length="1.1" resolution="448" twig_color="#5a4636" shade="0.6">
  <leaf outline="palmate" length="0.095" stalk="0.55" width="0.46" tooth_depth="0.3" veins="5" color="#456926" stalk_color="#7a6a38"/>
  <twig length="0.88" thickness="0.01" wander="8">
    <shoots opposite="true" spacing="0.25" start="0.12" end="0.8" angle="48" length="0.54" variation="0.4"
            length_curve="0:1 1:0.3"/>
    <shoots opposite="true" spacing="0.17" start="0.35" angle="45" length="0.28"/>
    <scatter per_node="2" at_tip="3" spacing="0.085" angle="65" angle_variation="28" gap="0.5" tumble="35" fold="8"/>
  </twig>
</spray>
