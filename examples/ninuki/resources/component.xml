<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="example.ninuki">
  <implementation class="example.ninuki.Ninuki"/>
  <service><provide interface="gomoku.api.rules.RuleSet"/></service>
</scr:component>
